import { Group, Stack } from "@mantine/core";
import { IconPlus } from "@tabler/icons-react";
import { type ReactNode, useState } from "react";
import { MAX_ANSWERS, screensOf } from "../../../walk/bundle.ts";
import { wordsOn } from "../../../walk/words.ts";
import { RowButton } from "../../ui/buttons.tsx";
import type { Editor } from "../../ui/editor.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Heading, Hint, Note } from "../../ui/text.ts";
import { AnswerRow, follows } from "./AnswerRules.tsx";
import { placeLabel, RuleCards } from "./RuleCards.tsx";
import { type PlaceChoice, RuleDialog } from "./RuleDialog.tsx";
import { type ListedRule, useRules } from "./useRules.ts";

/** Every rule of the finder, sorted by how it bears on the selected step. */
export function RulesPanel({ editor: { view, step, position } }: { editor: Editor }) {
  const [editing, setEditing] = useState<{ first: PlaceChoice; listed?: ListedRule }>();
  const { data, error } = useRules();
  if (!data) return <ErrorAlert error={error} />;
  const { bundle, ids } = view;

  const screens = screensOf(bundle.steps[step.step]).map((screen) => {
    const { text, labels } = wordsOn(bundle, screen, []);
    const answers = screen.answers.flatMap((answer, at) => {
      const place = { question: ids[screen.question].question, answer: ids[screen.question].answers[answer] };
      const rules = data.rules.filter((rule) => follows(rule, screen.question, answer));
      return labels[at]
        ? { label: labels[at], rules, choice: { label: `After “${labels[at]}” to “${text}”`, place } }
        : [];
    });
    return { text, answers };
  });
  const here: PlaceChoice = { label: "From this step on", place: { step: step.id } };
  const everywhere: PlaceChoice = { label: "In the whole finder", place: "finder" };
  const places = [everywhere, here, ...screens.flatMap(({ answers }) => answers.map(({ choice }) => choice))];

  const ofFinder = data.rules.filter(({ rule }) => rule.place === "finder");
  const ofStep = data.rules.filter((listed) => listed.trigger?.step === step.step && !ofFinder.includes(listed));
  const ofAnswers = screens.flatMap(({ answers }) => answers.flatMap(({ rules }) => rules));
  const others = data.rules.filter((listed) => ![...ofFinder, ...ofStep, ...ofAnswers].includes(listed));
  const inForce = new Set(position.rules.map((rule) => data.origins[bundle.rules?.indexOf(rule) ?? -1]?.id));
  const {
    lost = [],
    above = [],
    elsewhere = [],
  } = Object.groupBy(others, ({ rule, where }) => (!where ? "lost" : inForce.has(rule.id) ? "above" : "elsewhere"));

  const edit = (listed: ListedRule) => setEditing({ listed, first: { label: placeLabel(listed) } });
  const cards = (rules: ListedRule[], placed = false) => <RuleCards rules={rules} placed={placed} onEdit={edit} />;
  return (
    <Stack gap="lg">
      {data.rules.length === 0 && (
        <Note>
          Rules let you favour, hide or put first products of your choosing. They stay when Asktree learns again.
        </Note>
      )}
      {lost.length > 0 && <Section title="On steps or answers that are gone">{cards(lost, true)}</Section>}
      {screens.map(({ text, answers }, index) => {
        // A long list of sizes, and the questions after "Not sure", are in the dialog's list of places.
        const shown = answers.filter(({ rules }) => rules.length > 0 || (index === 0 && answers.length <= MAX_ANSWERS));
        return (
          (index === 0 || shown.length > 0) && (
            <Section
              key={index}
              title={index === 0 ? "After an answer here" : "After “Not sure”"}
              note={`These hold wherever “${text}” is asked.`}
              onAdd={
                index === 0 && shown.length < answers.length
                  ? () => setEditing({ first: answers[0].choice })
                  : undefined
              }
            >
              {shown.map(({ label, rules, choice }) => (
                <AnswerRow
                  key={choice.place.answer}
                  label={label}
                  rules={rules}
                  onAdd={() => setEditing({ first: choice })}
                  onEdit={edit}
                />
              ))}
            </Section>
          )
        );
      })}
      <Section title={here.label} onAdd={() => setEditing({ first: here })}>
        {cards(ofStep)}
      </Section>
      {above.length > 0 && (
        <Section title="From further up" note="For the shopper in the preview.">
          {cards(above, true)}
        </Section>
      )}
      <Section title={everywhere.label} onAdd={() => setEditing({ first: everywhere })}>
        {cards(ofFinder)}
      </Section>
      {elsewhere.length > 0 && <Section title="On other paths">{cards(elsewhere, true)}</Section>}
      {editing && (
        <RuleDialog
          rule={editing.listed?.rule}
          places={[editing.first, ...places.filter(({ label }) => label !== editing.first.label)]}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Stack>
  );
}

type SectionProps = { title: string; note?: string; onAdd?: () => void; children: ReactNode };

function Section({ title, note, onAdd, children }: SectionProps) {
  return (
    <Stack gap={4} role="group" aria-label={title}>
      <Group justify="space-between" wrap="nowrap">
        <Heading>{title}</Heading>
        {onAdd && (
          <RowButton leftSection={<IconPlus size={13} />} aria-label={`Add a rule: ${title}`} onClick={onAdd}>
            Add a rule
          </RowButton>
        )}
      </Group>
      {note && <Hint>{note}</Hint>}
      {children}
    </Stack>
  );
}
