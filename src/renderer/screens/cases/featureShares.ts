import { sum } from "../../../core/lib/numbers.ts";
import type { Share } from "./ShareBar.tsx";
import { featureName, type CaseOverview } from "./useCases.ts";

type Shares = { feature: string; share: number }[];

const COLOURS = ["teal", "blue", "grape", "orange", "lime", "pink", "cyan", "yellow"].map(
  (name) => `var(--mantine-color-${name}-5)`,
);

/** Gives the features that count most in any of these a colour each, and the others one between them. */
export function featureColours(overview: CaseOverview, all: Shares[]): (shares: Shares) => Share[] {
  const totals = [...Map.groupBy(all.flat(), ({ feature }) => feature)]
    .map(([feature, parts]) => ({ feature, total: sum(parts.map(({ share }) => share)) }))
    .toSorted((a, b) => b.total - a.total);
  const [named, rest] = [totals.slice(0, COLOURS.length), totals.slice(COLOURS.length)];
  return (shares) => {
    const of = ({ feature }: { feature: string }) => shares.find((each) => each.feature === feature)?.share ?? 0;
    return [
      ...named.map((each, at) => ({
        label: featureName(overview, each.feature),
        share: of(each),
        colour: COLOURS[at],
      })),
      ...(rest.length > 0 ? [{ label: "Other features", share: sum(rest.map(of)), colour: "var(--strong-line)" }] : []),
    ];
  };
}
