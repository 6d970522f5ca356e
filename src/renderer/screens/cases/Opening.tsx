import { Paper, Text } from "@mantine/core";
import { statementText } from "../../../core/cases/wish.ts";
import { listed } from "../../../core/lib/text.ts";
import { Note } from "../../ui/text.ts";
import { type CaseOverview, featureIn } from "./useCases.ts";

type Props = { overview: CaseOverview; opening: NonNullable<CaseOverview["opening"]>; held: string[] };

/** Tells the past case that the screen opens on. `held` are the names of what is in its bag. */
export function Opening({ overview, opening: { past, chose }, held }: Props) {
  const wishes = [...past.probe.general, ...past.probe.items.flat()].map(
    (wish) => `“${statementText(wish, featureIn(overview, wish.feature))}”`,
  );
  const before =
    wishes.length > 0
      ? `${past.ref.kind === "review" ? "wrote of" : "wanted"} ${listed(wishes)}, and `
      : held.length > 0
        ? `had ${listed(held)} in the bag, and also `
        : "";
  return (
    <Paper withBorder p="sm" role="note">
      <Text fw={600}>
        {before ? "One of your past shoppers" : "The past shopper on the left"} {before}chose {chose}.
      </Text>
      {past.text && (
        <Text size="sm" fs="italic" lineClamp={2} my={2}>
          {past.text}
        </Text>
      )}
      <Note>Below is what similar shoppers chose. Change the shopper on the left to ask about someone else.</Note>
    </Paper>
  );
}
