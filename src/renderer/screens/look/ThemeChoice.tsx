import { THEMES, type Theme } from "../../../core/publish/look/themes.ts";
import { DEFAULT_LOOK, type Look } from "../../../walk/look.ts";
import classes from "./look.module.css";

const PARTS = ["accent", "background", "text", "radius", "font", "layout"] as const;

export function ThemeChoice({ look, onPick }: { look: Look; onPick: (theme: Theme) => void }) {
  const worn = { ...DEFAULT_LOOK, ...look };
  return (
    <div role="group" aria-label="Theme" className={classes.themes}>
      {Object.entries(THEMES).map(([name, theme]) => (
        <button
          key={name}
          type="button"
          aria-pressed={PARTS.every((part) => worn[part] === theme[part])}
          onClick={() => onPick(theme)}
        >
          <Thumbnail {...theme} />
          {name}
        </button>
      ))}
    </div>
  );
}

function Thumbnail({ accent, background, text, radius, font, layout = "cards" }: Theme) {
  const rx = radius / 3;
  const isCentred = layout === "centred" || layout === "pills";
  const answer = {
    cards: { fill: "none", stroke: text, strokeOpacity: 0.25 },
    centred: { fill: "none", stroke: text, strokeOpacity: 0.25 },
    list: { fill: text, fillOpacity: 0.3 },
    pills: { fill: accent, fillOpacity: 0.16 },
    outlined: { fill: background, stroke: text, strokeWidth: 1.5, filter: `drop-shadow(1.5px 1.5px ${text})` },
    tiles: { fill: text, fillOpacity: 0.14 },
  }[layout];
  const weight = layout === "centred" ? 400 : layout === "outlined" ? 800 : 600;
  return (
    <svg viewBox="0 0 110 72" aria-hidden>
      <rect width={110} height={72} fill={background} />
      <rect x={10} y={9} width={90} height={2} fill={text} opacity={0.16} />
      <rect x={10} y={9} width={40} height={2} fill={accent} />
      <text
        x={isCentred ? 55 : 10}
        y={26}
        textAnchor={isCentred ? "middle" : "start"}
        fontSize={11}
        fontWeight={weight}
        fontFamily={font}
        fill={text}
      >
        Which one?
      </text>
      {[0, 1].map((at) =>
        layout === "list" ? (
          <rect key={at} x={10} y={36 + 10 * at} width={90} height={1} {...answer} />
        ) : (
          <rect key={at} x={10 + 47 * at} y={32} width={43} height={14} rx={rx} {...answer} />
        ),
      )}
      <rect x={isCentred ? 40 : 10} y={53} width={30} height={11} rx={rx} fill={accent} />
    </svg>
  );
}
