import { THEMES, type Theme } from "../../../core/publish/look/themes.ts";
import { DEFAULT_LOOK, type Look } from "../../../walk/look.ts";
import classes from "./look.module.css";

const PARTS = ["accent", "background", "text", "radius", "font"] as const;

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

function Thumbnail({ accent, background, text, radius, font }: Theme) {
  const rx = radius / 3;
  return (
    <svg viewBox="0 0 110 72" aria-hidden>
      <rect width={110} height={72} fill={background} />
      <rect x={10} y={9} width={90} height={2} fill={text} opacity={0.16} />
      <rect x={10} y={9} width={40} height={2} fill={accent} />
      <text x={10} y={26} fontSize={11} fontWeight={600} fontFamily={font} fill={text}>
        Which one?
      </text>
      <rect x={10} y={32} width={43} height={14} rx={rx} fill={accent} fillOpacity={0.1} stroke={accent} />
      <rect x={57} y={32} width={43} height={14} rx={rx} fill="none" stroke={text} strokeOpacity={0.25} />
      <rect x={10} y={52} width={30} height={12} rx={rx} fill={accent} />
    </svg>
  );
}
