import { WIDGET_SCRIPTS } from "../../src/main/export/widgetScripts.ts";
import { newPage } from "../support/browser.ts";
import { standInSite } from "../support/standIns.ts";

const NAMES = ["alder", "birch", "cedar", "dune", "elm", "fir"];
const PRICES = [80, 90, 150, 70, 1299.5, 60];
export const SIZES = ["S", "M"];

const question = (kind, text, answers, more = {}) => ({ kind, text, answers, ...more });
const favouring = (label, ...names) => ({ label, evidence: NAMES.map((name) => (names.includes(name) ? 20 : -5)) });
const step = (asked, count, next) => ({
  screen: { question: asked, answers: [...Array(count).keys()], weights: Array(count).fill(4) },
  next,
  fallbacks: [],
});

/**
 * A made-up finder, written by hand so that a test can say what must come out. Each coat comes in S and M.
 * Hiking: size, needs, budget. City: size, transport, needs, budget.
 */
export function coatFinder(more = {}) {
  const offers = NAMES.flatMap((_, product) => SIZES.map(() => ({ product, price: PRICES[product] })));
  return {
    format: 2,
    title: "Coats",
    madeUp: true,
    currency: { before: "$", after: "" },
    products: NAMES.map((id) => ({ id, name: `The ${id}`, url: `/products/${id}`, image: "/coat.svg" })),
    offers,
    facets: [offers.map((_, offer) => offer % 2), offers.map(({ price }) => Number(price >= 100))],
    belief: [6, 5, 4, 3, 2, 1],
    questions: [
      question("pick-one", "Where will you wear it?", [favouring("Hiking", "fir", "elm"), favouring("City", "dune")]),
      question(
        "pick-one",
        "What size?",
        SIZES.map((label, code) => ({ label, allows: [code] })),
        { facet: 0 },
      ),
      question("tick-any", "What matters?", [favouring("Waterproof", "fir"), favouring("Light", "birch")]),
      question(
        "pick-one",
        "What is your budget?",
        [
          { label: "Under $100", allows: [0] },
          { label: "$100 or more", allows: [1] },
        ],
        { facet: 1 },
      ),
      question("pick-one", "How do you get about?", [favouring("By bike", "cedar"), favouring("On foot", "alder")]),
    ],
    steps: [
      step(0, 2, [1, 2]),
      step(1, 2, [4, 4, 4]),
      step(1, 2, [3, 3, 3]),
      step(4, 2, [4, 4]),
      step(2, 2, [5, 5, 5]),
      step(3, 2, [6, 6, 6]),
      { next: [], fallbacks: [] },
    ],
    ...more,
  };
}

/** To the results, which are fir, alder, birch and dune. */
export const HIKER = ["Hiking", "M", "Waterproof", "Next", "Under $100"];

export const FINDER = `<asktree-finder src="/finder.js"></asktree-finder>`;

export function filesOf(bundle, { body = FINDER, head = "", html = `lang="en"` } = {}) {
  return {
    ...WIDGET_SCRIPTS,
    "finder.js": `document.currentScript.finder = ${JSON.stringify(bundle)};`,
    "coat.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M1 0h2v3H1"/></svg>`,
    "index.html": `<!doctype html><html ${html}><meta charset="utf-8"><title>Shop</title>${head}<script src="/asktree.js"></script>${body}`,
  };
}

/** A page at this address, without transitions. */
export async function openPage(address, options = {}) {
  const page = await newPage({ viewport: { width: 1000, height: 800 }, reducedMotion: "reduce", ...options });
  await page.goto(address);
  return page;
}

export async function openCoats(bundle = coatFinder(), { headers, viewport, ...host } = {}) {
  const site = await standInSite(filesOf(bundle, host), { headers });
  return { ...site, page: await openPage(site.origin, viewport && { viewport }) };
}

/** Presses buttons and ticks boxes by their names. */
export async function press(within, ...names) {
  for (const name of names) {
    const named = (role) => within.getByRole(role, { name, exact: true });
    await named("button").or(named("checkbox")).first().click();
  }
}

export function headingOf(within) {
  return within.getByRole("heading", { level: 2 }).textContent();
}

/** The ids in the visible lists of products. */
export function listed(within) {
  return within.locator("[data-product]:visible").evaluateAll((cards) => cards.map((card) => card.dataset.product));
}

export function chips(within) {
  return within.locator(".chip").allTextContents();
}

/** Records the finder's events from now on, and gives a reader of them. */
export async function recordEvents(page) {
  const events = [];
  await page.exposeFunction("recordEvent", (event) => events.push(event));
  await page.addInitScript(() => {
    for (const name of ["start", "answer", "back", "change", "results", "select", "cart"])
      document.addEventListener(`asktree-${name}`, ({ detail: { replies, answers, products } }) =>
        window.recordEvent({ name, replies, answers, products }),
      );
  });
  await page.reload();
  return events;
}
