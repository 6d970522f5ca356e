import { Button, MultiSelect, NativeSelect, SegmentedControl, Stack, Switch } from "@mantine/core";
import { useFocusReturn } from "@mantine/hooks";
import { useState } from "react";
import { MOST_IN_SET } from "../../../core/finder/appearance.ts";
import { locationKey } from "../../../core/finder/textLocation.ts";
import { counted } from "../../../core/lib/text.ts";
import type { Bundle } from "../../../walk/bundle.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Heading, Hint } from "../../ui/text.ts";
import { AnswerNotes } from "../wording/AnswerNotes.tsx";
import { LineText } from "../wording/LineText.tsx";
import { useWording } from "../wording/useWording.ts";
import { SignUpDialog } from "./SignUpDialog.tsx";
import { type LookView, useExtras } from "./useLook.ts";

const WHEN = [
  { value: "before", label: "Before the results" },
  { value: "after", label: "After them" },
];

/** `onAnswer` is told the label of the answer whose words are being written. */
type Props = { view: LookView; bundle: Bundle; onAnswer: (label: string) => void };

export function ResultSettings({ view, bundle, onAnswer }: Props) {
  const { shown, change, toggle, error } = useExtras(view);
  const [signingUp, setSigningUp] = useState(false);
  useFocusReturn({ opened: signingUp });
  const { ratings = [], wasPrices = [], colourGroups = [], families = [] } = bundle.extras ?? {};
  const reduced = new Set(wasPrices.flatMap((was, offer) => (was ? bundle.offers[offer].product : [])));
  const having = (isOn: boolean | undefined, count: number) => (isOn ? ` Today: ${counted(count, "product")}.` : "");
  const set = shown.set ?? [];
  const lost = set.filter((type) => !view.types.includes(type));
  const { email } = shown;

  return (
    <Stack>
      <ErrorAlert error={error} />
      <Heading order={2}>On each product</Heading>
      <Switch
        label="Stars"
        description={`From your shop's own ratings, or from five or more of its reviews.${having(view.extras.stars, ratings.filter(Boolean).length)}`}
        {...toggle("stars")}
      />
      <Switch
        label="Was-price"
        description={`The price before a reduction.${having(view.extras.wasPrice, reduced.size)}`}
        {...toggle("wasPrice")}
      />
      <Switch
        label="Colourways on one card"
        description={`For products that differ only in colour.${having(view.extras.colourways, colourGroups.filter(Boolean).length)}`}
        {...toggle("colourways")}
      />
      <Switch
        label="Different products first"
        description={`Other sizes, packs and flavours of one product wait behind “Show more”.${having(view.extras.variety, families.filter(Boolean).length)}`}
        {...toggle("variety")}
      />
      <Heading order={2} mt="xs">
        Email step
      </Heading>
      <Switch
        label="Ask for an email address"
        description="With consent, it goes with the answers to Shopify, Klaviyo, Mailchimp or your own form. Shoppers can skip it."
        checked={Boolean(email)}
        onChange={() => (email ? change({ email: null }) : setSigningUp(true))}
      />
      {email && (
        <>
          <SegmentedControl
            aria-label="When to ask"
            data={WHEN}
            value={email.when ?? "after"}
            onChange={(when) => change({ email: { ...email, when: when === "before" ? when : "after" } })}
          />
          <Button variant="default" size="xs" mr="auto" onClick={() => setSigningUp(true)}>
            Change the service or the offer code
          </Button>
        </>
      )}
      {signingUp && <SignUpDialog view={view} onClose={() => setSigningUp(false)} />}
      <Heading order={2} mt="xs">
        A set
      </Heading>
      {view.types.length > 1 || set[0] ? (
        <MultiSelect
          label="Show one of each of these"
          description="Pick two or more types, in order, such as cleanser, toner and cream. Whoever asks for another type gets the usual results."
          searchable
          placeholder="Add a type"
          maxValues={MOST_IN_SET}
          data={[...view.types, ...lost.map((type) => ({ value: type, label: `${type} (not on sale)` }))]}
          value={set}
          onChange={(types) => change({ set: types })}
        />
      ) : (
        <Hint>A set needs a finder that covers two or more product types.</Hint>
      )}
      <Heading order={2} mt="xs">
        Your own words
      </Heading>
      <OwnCopy onAnswer={onAnswer} />
    </Stack>
  );
}

function OwnCopy({ onAnswer }: Pick<Props, "onAnswer">) {
  const { data, error } = useWording();
  const [chosen, setChosen] = useState<string>();
  if (!data) return <ErrorAlert error={error} />;
  const [lang] = data.languages;
  const intro = data.lines.find(({ spot }) => spot.part === "widget" && spot.name === "resultsIntro");
  const answers = new Map(data.lines.flatMap((line) => (line.notes ? [[locationKey(line.spot), line] as const] : [])));
  const key = chosen && answers.has(chosen) ? chosen : [...answers.keys()].at(0);
  const answer = key && answers.get(key);
  const groups = Map.groupBy(answers, ([, { where }]) => where.replace(/^Answer to /, ""));
  return (
    <>
      {intro && <LineText label="Above the results" line={intro} lang={lang} />}
      {answer && (
        <Stack onFocus={() => onAnswer(answer.text)}>
          <NativeSelect
            label="For the answer"
            data={Array.from(groups, ([group, own]) => ({
              group,
              items: own.map(([value, { text }]) => ({ value, label: text })),
            }))}
            value={key}
            onChange={({ target }) => {
              setChosen(target.value);
              onAnswer(answers.get(target.value)?.text ?? "");
            }}
          />
          <AnswerNotes key={key} line={answer} lang={lang} />
        </Stack>
      )}
    </>
  );
}
