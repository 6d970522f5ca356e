import classes from "./welcome.module.css";

const BRANCHES = [
  { answer: "In town", next: "What do you carry?", y: 20 },
  { answer: "On trails", next: "How much have you ridden?", y: 120 },
  { answer: "On open roads", next: "How far do you go?", y: 220 },
];

/** A drawing of what a finder is, not one that was learned. */
export function Illustration() {
  return (
    <svg viewBox="0 0 480 312" className={classes.illustration} aria-hidden>
      {BRANCHES.map(({ answer, next, y }, index) => (
        <g key={answer} data-lit={index === 0 || undefined}>
          <path d={`M186 156C226 156 216 ${y + 36} 256 ${y + 36}`} />
          <rect x={256} y={y} width={222} height={72} rx={12} />
          <text x={274} y={y + 29} className={classes.small}>
            {answer}
          </text>
          <text x={274} y={y + 51}>
            {next}
          </text>
        </g>
      ))}
      <g data-lit>
        <rect x={2} y={120} width={184} height={72} rx={12} />
        <text x={20} y={149} className={classes.small}>
          Start
        </text>
        <text x={20} y={171}>
          Where do you ride?
        </text>
      </g>
    </svg>
  );
}
