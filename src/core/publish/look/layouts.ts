import { DEFAULT_LOOK, type Layout, type Look } from "../../../walk/look.ts";
import { contrast } from "./contrast.ts";

/** Declarations by selector. No text stands on more than a faint tint, so the check of contrast holds for every layout. */
type Rules = Record<string, string>;

const TINT = "color-mix(in srgb,var(--accent) 7%,var(--background))";
const WORDED = ".answer:not(select,:has(.picture))";
const CHOSEN = ":is(:hover,:has(:checked),[aria-current])";
const CAPITALS = "font-size:.8em;letter-spacing:.12em;text-transform:uppercase";

const CENTRED: Rules = {
  ":is(h2,h3,.question>p,.intro)": "text-align:center",
  ":is(.row,.bar)": "justify-content:center",
  ".sign-up h3": "text-align:start",
  ".intro": "margin-inline:auto",
  ".answers": "max-width:51em;margin-inline:auto",
  "select.answer": "width:100%;margin-inline:auto",
  ":is(.label:only-child,.picture+.label)": "text-align:center",
};

const RULES: Record<Layout, Rules> = {
  cards: {},
  list: {
    h2: "font-weight:500;letter-spacing:-.03em",
    h3: CAPITALS,
    ".progress::after": "border-top-width:2px",
    ".answers:not(:has(.picture,select))":
      "grid-template-columns:repeat(auto-fit,minmax(min(100%,22em),1fr));gap:0 48px",
    [WORDED]:
      "gap:12px;min-height:54px;padding-inline:2px;border-width:0 0 1px;border-radius:0;background:none;box-shadow:none",
    [`button${WORDED}::after`]:
      "content:'';width:7px;height:7px;margin-inline-end:4px;border:solid;border-width:1px 1px 0 0;rotate:45deg",
    [`button${WORDED}:dir(rtl)::after`]: "rotate:-135deg",
    ":is(.quiet,.chip)": "border-color:var(--line);background:none",
    ".top li": "padding:0;border:0;box-shadow:none",
    ".badge": `${CAPITALS};font-size:.68em`,
  },
  centred: {
    ...CENTRED,
    h2: "margin-block:clamp(24px,5cqi,48px) 24px;font-size:clamp(1.6em,5.5cqi,2.4em);font-weight:400;letter-spacing:0",
    "h2+p": "margin-top:-14px",
    h3: `${CAPITALS};font-weight:400`,
    ".progress::after": "border-top-width:1px",
    ".answer": "box-shadow:none",
    ":is(.main,.quiet,.view)": CAPITALS,
    ".quiet": "border-color:var(--line);background:none",
    ".top li": "padding-inline:0;border-width:1px 0;border-radius:0;box-shadow:none",
    ".tools button": "padding-inline:8px;letter-spacing:.05em",
    ".name": "font-weight:400",
    ".badge": `${CAPITALS};padding:0;background:none;color:var(--accent);font-size:.72em`,
  },
  pills: {
    ...CENTRED,
    ".progress::after": "border-top-width:8px",
    "h2+p": "margin-bottom:18px",
    ".answers:not(:has(.picture))": "display:flex;flex-wrap:wrap;justify-content:center",
    [WORDED]: `flex:auto;min-width:4.5em;max-width:20em;min-height:52px;padding-inline:clamp(16px,3cqi,28px);border-radius:calc(var(--radius)*1.5);background:${TINT};box-shadow:none`,
    [`${WORDED}:not(${CHOSEN})`]: "border-color:transparent",
    ":is(.main,.quiet)": "border-radius:calc(var(--radius)*1.5)",
    ".quiet": "border-color:var(--line);background:none",
    ".top li": `border:0;background:${TINT};box-shadow:none`,
  },
  outlined: {
    h2: "font-size:clamp(1.5em,5.5cqi,2.4em);font-weight:800;letter-spacing:-.03em",
    ":is(h3,.name,.main)": "font-weight:800",
    ".progress::after": "border-top-width:8px",
    ".answers": "gap:14px",
    ".answer": "border:2px solid var(--text);box-shadow:3px 3px var(--text);font-weight:700",
    [`.answer${CHOSEN}`]: "border-color:var(--accent);box-shadow:3px 3px var(--accent)",
    ".top li": "border:2px solid var(--text);box-shadow:6px 6px var(--accent)",
    ".set li": "border:2px solid var(--text)",
    ".badge": `${CAPITALS};border-radius:calc(var(--radius)/2);font-size:.7em;font-weight:800`,
  },
  tiles: {
    ".answer": "min-height:clamp(60px,9cqi,88px);box-shadow:none",
    [`.answer:not(${CHOSEN})`]: "border-color:transparent;background:var(--soft)",
    ".products li": "padding:10px;border-color:transparent;background:var(--soft);box-shadow:none",
    ".top li": "padding:clamp(14px,2.5cqi,24px)",
    ".products": "gap:12px",
    ":is(.differences span,.picture:empty)": "background:var(--background)",
  },
};

/** On a wide page, up to six pictures make one row and eight make two, so that all are in sight at once. */
const PICTURE_ROWS = `@container (min-width:800px){${sheetOf({
  ".answers:has(>:nth-child(4)>.picture)": "max-width:none",
  ".answers:has(>:nth-child(5):nth-last-child(-n+2)>.picture)":
    "grid-template-columns:repeat(auto-fit,minmax(14%,1fr))",
})}}`;

/** The selectors outweigh those of the widget's own sheets, whichever is loaded last. */
function sheetOf(rules: Rules): string {
  return Object.entries(rules)
    .map(([selector, style]) => `.frame .finder ${selector}{${style}}`)
    .join("");
}

export function layoutCss({ layout = "cards", background = DEFAULT_LOOK.background, pictureCards, ownCss }: Look = {}):
  | string
  | undefined {
  // The browser draws tick boxes and lists for a light page, unless it is told.
  const isDark = contrast(background, "#ffffff") > contrast(background, "#000000");
  const rules = sheetOf({ ...RULES[layout], ...(isDark && { ":is(input,select)": "color-scheme:dark" }) });
  // An id in the selector puts these above all the rest.
  const own = ownCss && `:is(.frame,#own){${ownCss}}`;
  return [rules, pictureCards ? PICTURE_ROWS : "", own].join("") || undefined;
}
