/* oxlint-disable jsx-a11y/no-autofocus -- the feature has just been chosen, and its value comes next */
import { CloseButton, Group, MultiSelect, NumberInput, Select, Stack, Text } from "@mantine/core";
import { type Feature, YES_VALUE } from "../../../core/cases/feature.ts";
import { isTag } from "../../../core/cases/wish.ts";
import { naturally } from "../../../core/lib/text.ts";
import { featureIn, featureName, type CaseOverview } from "./useCases.ts";
import type { Wish } from "../../../core/shop/wish.ts";
import { signOf } from "../../../walk/amount.ts";

const MOST_LISTED = 200;
const YEARS_APART = 100;

type Props = {
  overview: CaseOverview;
  about: Feature["about"];
  adds: string;
  wishes: Wish[];
  onChange: (wishes: Wish[]) => void;
};

/** One group of wishes, or of facts about the shopper, with a list to add another from. */
export function WishList({ overview, about, adds, wishes, onChange }: Props) {
  const open = overview.features.filter(
    (each) => each.about === about && !wishes.some(({ feature }) => feature === each.id),
  );
  const optionOf = ({ id }: Feature) => ({ value: id, label: featureName(overview, id) });
  const answered = Map.groupBy(
    open.filter(({ answers }) => answers),
    ({ answers }) => answers?.question,
  );
  const plain = open
    .filter(({ answers }) => !answers)
    .map(optionOf)
    .toSorted((a, b) => naturally(a.label, b.label));
  function add(id: string | null): void {
    const feature = open.find((each) => each.id === id);
    if (feature)
      onChange([
        ...wishes,
        { feature: feature.id, values: feature.scale ? undefined : isTag(feature) ? [YES_VALUE.key] : [] },
      ]);
  }
  return (
    <Stack gap={6}>
      {wishes.map((wish, at) => {
        const [feature, name] = [featureIn(overview, wish.feature), featureName(overview, wish.feature)];
        const hasValue = feature && !isTag(feature);
        return (
          <Group key={wish.feature} gap={6} wrap="nowrap">
            <Text
              size="xs"
              fw={500}
              w={hasValue ? 94 : undefined}
              flex={hasValue ? "none" : 1}
              lineClamp={2}
              title={feature?.answers?.question ?? name}
            >
              {name}
            </Text>
            {hasValue && (
              <WishValue
                name={name}
                feature={feature}
                wish={wish}
                onChange={(changed) => onChange(wishes.with(at, changed))}
              />
            )}
            <CloseButton size="sm" aria-label={`Remove ${name}`} onClick={() => onChange(wishes.toSpliced(at, 1))} />
          </Group>
        );
      })}
      {open.length > 0 && (
        <Select
          key={wishes.length}
          size="xs"
          variant="filled"
          searchable
          aria-label={adds}
          placeholder={`${adds}…`}
          nothingFoundMessage="Nothing by that name"
          limit={MOST_LISTED}
          value={null}
          data={
            answered.size > 0
              ? [
                  ...Array.from(answered, ([group = "", own]) => ({ group, items: own.map(optionOf) })),
                  { group: "From your catalog", items: plain },
                ]
              : plain
          }
          onChange={add}
        />
      )}
    </Stack>
  );
}

type WishValueProps = { name: string; feature: Feature; wish: Wish; onChange: (wish: Wish) => void };

function WishValue({ name, feature, wish, onChange }: WishValueProps) {
  const { scale, levels } = feature;
  if (scale) {
    const shared = {
      size: "xs",
      flex: 1,
      hideControls: true,
      // Bare numbers that lie close together may be years.
      thousandSeparator: signOf(scale.unit) || scale.deviation > YEARS_APART ? "," : undefined,
      prefix: scale.unit.before,
      suffix: scale.unit.after,
    };
    const isNew = wish.from === undefined && wish.to === undefined;
    // A shopper has one age, unless an answer in the finder gave only its range.
    if (feature.about === "shopper" && wish.from === wish.to) {
      return (
        <NumberInput
          {...shared}
          autoFocus={isNew}
          aria-label={name}
          value={wish.to ?? ""}
          onValueChange={({ floatValue }) =>
            floatValue !== wish.to && onChange({ ...wish, from: floatValue, to: floatValue })
          }
        />
      );
    }
    return (["from", "to"] as const).map((limit) => (
      <NumberInput
        key={limit}
        {...shared}
        autoFocus={limit === "to" && isNew}
        aria-label={`${name} ${limit}`}
        placeholder={limit === "from" ? "From" : "Up to"}
        value={wish[limit] ?? ""}
        onValueChange={({ floatValue }) => floatValue !== wish[limit] && onChange({ ...wish, [limit]: floatValue })}
      />
    ));
  }
  const { values = [] } = wish;
  const unlisted = values
    .filter((key) => !levels.some((level) => level.key === key))
    .map((key) => ({ key, label: key }));
  return (
    <MultiSelect
      size="xs"
      flex={1}
      miw={0}
      searchable
      hidePickedOptions
      nothingFoundMessage="Nothing by that name"
      styles={{ inputField: { minWidth: 16 } }}
      autoFocus={values.length === 0}
      aria-label={name}
      placeholder={values.length === 0 ? "Choose" : undefined}
      limit={MOST_LISTED}
      data={[...levels, ...unlisted].map(({ key, label }) => ({ value: key, label }))}
      value={values}
      onChange={(chosen) => onChange({ ...wish, values: chosen })}
    />
  );
}
