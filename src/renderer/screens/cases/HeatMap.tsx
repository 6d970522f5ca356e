import { percent } from "../../../core/lib/text.ts";
import { Card } from "../../ui/Card.tsx";
import classes from "./cases.module.css";
import type { CaseAdvice, PastCase } from "./useCases.ts";

type Props = { advice: CaseAdvice; onCompare: (a: PastCase, b: PastCase) => void };

/** How alike the first cases of the reference set are. By keyboard, the list of cases sets any two side by side. */
export function HeatMap({ advice: { heatMap, cases }, onCompare }: Props) {
  const matches = heatMap.flatMap((row, a) => row.filter((_, b) => a !== b));
  const [least, most] = [Math.min(...matches), Math.max(...matches)];
  const shade = (match: number) => percent(most > least ? (match - least) / (most - least) : match).replace("<", "");
  return (
    <Card
      title="How alike are these cases to each other?"
      note="Each square is two cases, from 0 (nothing in common) to 100. A faint row is a shopper unlike the rest. Click a square to see the two side by side."
    >
      <table className={classes.heat}>
        <thead>
          <tr>
            <th scope="row">Case</th>
            {heatMap.map((_, b) => (
              <th key={b} scope="col">
                {b + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {heatMap.map((row, a) => (
            <tr key={a}>
              <th scope="row">
                {a + 1}. {cases[a].bag.map(({ name }) => name).join(" + ")}
              </th>
              {row.map((match, b) => (
                <td key={b}>
                  {a !== b && (
                    <button
                      type="button"
                      tabIndex={-1}
                      style={{ background: `color-mix(in srgb, var(--heat) ${shade(match)}, var(--well))` }}
                      onClick={() => onCompare(cases[a], cases[b])}
                    >
                      {Math.round(100 * match)}
                    </button>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
