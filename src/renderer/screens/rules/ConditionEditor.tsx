import { CloseButton, Group, MultiSelect, NumberInput, Select, Stack, Text } from "@mantine/core";
import type { Condition } from "../../../core/finder/rule.ts";
import { counted } from "../../../core/lib/text.ts";
import type { FieldChoice } from "../../../core/publish/rules/choices.ts";
import { limitText } from "../../../core/publish/rules/sentence.ts";
import type { Unit } from "../../../walk/amount.ts";
import { projectApi } from "../../ui/api.ts";
import { Hint } from "../../ui/text.ts";
import { useGet } from "../../ui/useApi.ts";
import { ChosenProducts } from "./ChosenProducts.tsx";
import { SCROLLING } from "./scrolling.ts";

/** No field's id has a capital, so this cannot clash with one. */
const BY_NAME = "Products";
const LISTED = 100;

type Props = {
  fields: FieldChoice[];
  condition: Condition;
  /** Another line of the rule names products, and only one may. */
  named: boolean;
  onChange: (condition: Condition) => void;
  onRemove?: () => void;
};

/** One line of "which products": some by name, or those with certain values or numbers. */
export function ConditionEditor({ fields, condition, named, onChange, onRemove }: Props) {
  const id = "field" in condition ? condition.field : BY_NAME;
  const field = fields.find((other) => other.id === id);
  const choices = [
    ...(named ? [] : [{ value: BY_NAME, label: "Products by name" }]),
    ...(field || id === BY_NAME ? [] : [{ value: id, label: `${id} (gone)` }]),
    ...fields.map(({ id: value, name: label }) => ({ value, label })),
  ];
  return (
    <Group gap="xs" align="flex-start" wrap="nowrap">
      <Select
        aria-label="Choose products by"
        w={190}
        {...SCROLLING}
        searchable
        allowDeselect={false}
        data={choices}
        value={id}
        onFocus={(event) => event.target.select()}
        onChange={(next) => onChange(blankCondition(fields.find((other) => other.id === next)))}
      />
      {"products" in condition ? (
        <ChosenProducts label="Products" value={condition.products} onChange={(products) => onChange({ products })} />
      ) : (
        <FieldValues field={field ?? { id, name: id }} condition={condition} onChange={onChange} />
      )}
      {onRemove && <CloseButton mt={4} aria-label="Remove this condition" onClick={onRemove} />}
    </Group>
  );
}

export function blankCondition(field?: FieldChoice): Condition {
  if (!field) return { products: [] };
  return field.unit ? { field: field.id } : { field: field.id, values: [] };
}

function FieldValues({
  field,
  condition,
  onChange,
}: Pick<Props, "onChange"> & { field: FieldChoice; condition: Extract<Condition, { field: string }> }) {
  const { data } = useGet(projectApi.rules.values, { field: field.id });
  if (!("values" in condition)) {
    const say = (amount: number) => limitText(amount, field.unit);
    return (
      <Stack gap={2} flex={1}>
        <Group gap="xs" wrap="nowrap">
          <Edge
            words="at least"
            field={field}
            value={condition.from}
            onChange={(from) => onChange({ ...condition, from })}
          />
          <Edge
            words="under"
            field={field}
            value={condition.below}
            onChange={(below) => onChange({ ...condition, below })}
          />
        </Group>
        {data?.span && (
          <Hint>
            On sale: {say(data.span.lowest)} to {say(data.span.highest)}
          </Hint>
        )}
      </Stack>
    );
  }
  const counts = new Map(data?.values.map(({ label, products }) => [label, products]));
  return (
    <MultiSelect
      aria-label={`${field.name} is any of`}
      placeholder={condition.values.length > 0 ? "or…" : "is any of…"}
      flex={1}
      miw={0}
      searchable
      hidePickedOptions
      {...SCROLLING}
      limit={LISTED}
      nothingFoundMessage="No other value"
      data={[...new Set([...counts.keys(), ...condition.values])]}
      value={condition.values}
      renderOption={({ option }) => (
        <Group justify="space-between" w="100%" wrap="nowrap">
          {option.value}
          <Text span inherit size="xs" style={{ whiteSpace: "nowrap" }}>
            {counted(counts.get(option.value) ?? 0, "product")}
          </Text>
        </Group>
      )}
      onChange={(values) => onChange({ ...condition, values })}
    />
  );
}

type EdgeProps = {
  words: string;
  field: { name: string; unit?: Unit };
  value?: number;
  onChange: (value?: number) => void;
};

function Edge({ words, field: { name, unit }, value, onChange }: EdgeProps) {
  return (
    <>
      <Text size="sm" style={{ whiteSpace: "nowrap" }} aria-hidden>
        {words}
      </Text>
      <NumberInput
        key={name}
        aria-label={`${name} is ${words}`}
        hideControls
        leftSection={unit?.before || undefined}
        rightSection={unit?.after || undefined}
        placeholder="any"
        defaultValue={value}
        // A half-typed number, such as "1." or "-", comes as text.
        onChange={(typed) => onChange(typed === "" || Number.isNaN(Number(typed)) ? undefined : Number(typed))}
      />
    </>
  );
}
