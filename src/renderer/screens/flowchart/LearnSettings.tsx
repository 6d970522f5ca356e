import { Button, Checkbox, Collapse, NativeSelect, NumberInput, SimpleGrid, Stack } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { IconChevronDown, IconChevronRight } from "@tabler/icons-react";
import { useState } from "react";
import { METHOD_LABELS } from "../../../core/analysis/verdict/figureTables.ts";
import { METHODS, MOST_QUESTIONS, PAPER_LIMITS, PAYOFFS, type Settings } from "../../../core/finder/settings.ts";
import { TextButton } from "../../ui/buttons.tsx";

const PAYOFF_LABELS = {
  sum: "Sum",
  arithmetic: "Arithmetic mean",
  geometric: "Geometric mean",
  harmonic: "Harmonic mean",
};

const NUMBERS = [
  ["cost", "RankSVM cost (C)"],
  ["pairPercent", "Pairs sampled (%)"],
  ["mostPairs", "Most pairs"],
  ["mostSplits", "Questions tried"],
  ["leastShoppers", "Fewest shoppers"],
] as const;

const LIMITS = { ...PAPER_LIMITS, maxQuestions: { min: 1, max: MOST_QUESTIONS } };

export function LearnSettings({ settings, onLearn }: { settings: Settings; onLearn: (settings: Settings) => void }) {
  const [draft, setDraft] = useState(settings);
  const [advanced, { toggle }] = useDisclosure(settings.method === "paper");
  const change = (changes: Partial<Settings>) => setDraft({ ...draft, ...changes });
  // The box keeps what is being typed, such as "0.0"; one left empty means "as it was".
  const number = (key: keyof typeof LIMITS) => ({
    ...LIMITS[key],
    defaultValue: draft[key],
    allowDecimal: key === "cost",
    allowNegative: false,
    onChange: (value: number | string) => change({ [key]: value === "" ? settings[key] : Number(value) }),
  });

  return (
    <Stack gap="sm">
      <NumberInput
        label="Most questions to ask"
        description="Fewer are asked where more would not help; type, size and budget can come on top. Your wording is kept."
        {...number("maxQuestions")}
      />
      <TextButton
        style={{ alignSelf: "flex-start" }}
        leftSection={advanced ? <IconChevronDown size={15} /> : <IconChevronRight size={15} />}
        aria-expanded={advanced}
        onClick={toggle}
      >
        Advanced
      </TextButton>
      <Collapse expanded={advanced}>
        <Stack gap="xs">
          <NativeSelect
            label="Method"
            description={
              draft.method === "paper"
                ? "LearnSATree (Das and others, 2013): yes/no questions, ranked by product details alone. It usually does worse."
                : "Ranks by what shoppers with the same answers chose. Best for most shops."
            }
            data={METHODS.map((value) => ({ value, label: METHOD_LABELS[value].plain }))}
            value={draft.method}
            onChange={({ target }) => change({ method: METHODS[target.selectedIndex] })}
          />
          {draft.method === "paper" && (
            <>
              <SimpleGrid cols={2} spacing="xs" verticalSpacing="xs">
                <NativeSelect
                  size="xs"
                  label="Payoff"
                  data={PAYOFFS.map((value) => ({ value, label: PAYOFF_LABELS[value] }))}
                  value={draft.payoff}
                  onChange={({ target }) => change({ payoff: PAYOFFS[target.selectedIndex] })}
                />
                {NUMBERS.map(([key, label]) => (
                  <NumberInput key={key} size="xs" label={label} hideControls {...number(key)} />
                ))}
              </SimpleGrid>
              <Checkbox
                size="xs"
                label="Cut questions that do not help"
                checked={draft.prune}
                onChange={({ target }) => change({ prune: target.checked })}
              />
            </>
          )}
        </Stack>
      </Collapse>
      <Button onClick={() => onLearn(draft)}>Learn again</Button>
    </Stack>
  );
}
