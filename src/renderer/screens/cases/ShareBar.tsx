import { Group, Text } from "@mantine/core";
import { sum } from "../../../core/lib/numbers.ts";
import { percent } from "../../../core/lib/text.ts";
import classes from "./cases.module.css";
import { type CaseOverview, featureName } from "./useCases.ts";

export type BarShare = { label: string; share: number; colour: string };

const said = ({ label, share }: BarShare) => `${label} ${percent(share)}`;

/** Shares of a whole, end to end. */
export function ShareBar({ shares }: { shares: BarShare[] }) {
  const present = shares.filter(({ share }) => share > 0);
  return (
    <div className={classes.bar} role="img" aria-label={present.map(said).join(", ") || "Nothing"}>
      {present.map((part) => (
        <span key={part.label} title={said(part)} style={{ width: `${100 * part.share}%`, background: part.colour }} />
      ))}
    </div>
  );
}

export function Swatch({ colour }: { colour: string }) {
  return <span className={classes.swatch} style={{ background: colour }} />;
}

export function Legend({ entries }: { entries: Omit<BarShare, "share">[] }) {
  return (
    <Group gap="2px 12px">
      {entries.map(({ label, colour }) => (
        <Text key={label} size="xs" c="dimmed">
          <Swatch colour={colour} />
          {label}
        </Text>
      ))}
    </Group>
  );
}

type Shares = { feature: string; share: number }[];

const COLOURS = ["teal", "blue", "grape", "orange", "lime", "pink", "cyan", "yellow"].map(
  (name) => `var(--mantine-color-${name}-5)`,
);

/** Gives the features that count most in any of these a colour each, and the others one between them. */
export function featureColours(overview: CaseOverview, all: Shares[]): (shares: Shares) => BarShare[] {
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
