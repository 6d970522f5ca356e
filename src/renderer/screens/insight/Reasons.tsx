import { Group, Text } from "@mantine/core";
import type { Settings } from "../../../core/finder/settings.ts";
import { directionOf, type Explanation, liftText } from "../../../core/analysis/explain/explain.ts";
import type { RuleEffect } from "../../../core/publish/rules/effects.ts";
import { ordinal } from "../../../core/lib/text.ts";
import { SCORE_PER_NAT } from "../../../walk/bundle.ts";
import classes from "./insight.module.css";

/** `learned` is false in a draft that knows no shoppers; `isNew` is true of a product imported since it learned. */
export type ProductExplanation = Explanation & { method: Settings["method"]; learned: boolean; isNew: boolean };

const RULE_DOES: Record<RuleEffect["does"], string> = {
  pins: "Put first by your rule",
  buries: "Put last by your rule",
  boosts: "Favoured by your rule",
  narrows: "Some variants hidden by your rule",
  removes: "Hidden by your rule",
};

/** The one thing that says most about a product's place. */
export function mainReason({ start, turns, rules, method, learned, isNew }: ProductExplanation): string {
  const ruled = rules.findLast(({ does }) => does === "pins" || does === "buries") ?? rules.find(({ lift }) => lift);
  if (ruled) return RULE_DOES[ruled.does];
  if (isNew) return "New since the finder learned";
  const [strongest] = turns.flatMap(({ filter, chosen }) => (filter ? [] : chosen)).toSorted((a, b) => b.lift - a.lift);
  if (strongest && directionOf(strongest.lift) > 0) return `${liftText(strongest.lift)} after “${strongest.label}”`;
  if (!learned) return turns.length > 0 ? "Fits the answers" : "Level with the rest";
  if (turns.length > 0) return `Was ${ordinal(start.place)} before any answer`;
  return method === "paper" ? "Ranked by its attributes" : popularity(start.score);
}

export function Reasons({
  explanation,
  sentences,
}: {
  explanation: ProductExplanation;
  sentences: string[] | undefined;
}) {
  const { start, turns, rules, method } = explanation;
  return (
    <ul className={classes.reasons}>
      <li>
        <Stage title="Before any answer" place={start.place} />
        {beginning(explanation)}
      </li>
      {turns.map(({ question, answer, filter, chosen, empty, place }, turn) => (
        <li key={turn}>
          <Stage title={question} place={place} />
          {filter || method === "paper" ? (
            <Lift
              label={answer}
              lift={0}
              text={
                filter
                  ? chosen[0]?.lift
                    ? "made for this"
                    : "fits"
                  : moved(turns[turn - 1]?.place ?? start.place, place)
              }
            />
          ) : (
            chosen.map(({ label, lift }, index) => <Lift key={index} label={label} lift={lift} />)
          )}
          {(empty !== 0 || (chosen.length === 0 && method !== "paper")) && (
            <Lift label={chosen.length > 0 ? "The boxes left empty" : answer} lift={empty} />
          )}
        </li>
      ))}
      {rules.map(({ rule, does, lift }) => (
        <li key={rule}>
          <Text inherit c="dimmed">
            {RULE_DOES[does]}
          </Text>
          <Lift
            label={sentences?.[rule] ?? "…"}
            lift={lift ?? 0}
            text={lift && method === "evidence" ? undefined : ""}
          />
        </li>
      ))}
    </ul>
  );
}

function beginning({ start, method, learned, isNew }: ProductExplanation): string {
  if (isNew) return "Imported since the finder learned, so it starts last and no answer moves it.";
  if (!learned) return "With no sales to go by, all products start level.";
  return method === "paper" ? "Ranked by its attributes, over all shoppers" : popularity(start.score);
}

function popularity(score: number): string {
  // A bundle keeps popularity only to within a quarter of a nat.
  if (Math.abs(score) < SCORE_PER_NAT / 4) return "About as popular as average";
  return `About ${liftText(score).replace("likely", "popular")} ${liftText(score).includes("×") ? "as" : "than"} average`;
}

function moved(from: number, to: number): string {
  return from === to ? "stays put" : `${from > to ? "up" : "down"} from ${ordinal(from)}`;
}

function Stage({ title, place }: { title: string; place: number }) {
  return (
    <Group justify="space-between" align="flex-start" wrap="nowrap" gap="xs" c="dimmed">
      <span>{title}</span>
      <Text span inherit flex="none">
        → {ordinal(place)}
      </Text>
    </Group>
  );
}

function Lift({ label, lift, text = liftText(lift) }: { label: string; lift: number; text?: string }) {
  return (
    <Group justify="space-between" align="flex-start" wrap="nowrap" gap="xs">
      <b>{label}</b>
      <Text span inherit flex="none" fw={600} c={["orange", undefined, "var(--accent)"][directionOf(lift) + 1]}>
        {text}
      </Text>
    </Group>
  );
}
