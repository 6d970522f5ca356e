import { Button, Checkbox, Group, Paper, Stack, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useDebouncedValue } from "@mantine/hooks";
import { counted, keyOf } from "../../../core/lib/text.ts";
import { MAX_TAG_LENGTH, OWN_TAG } from "../../../core/questions/needs/tagChoices.ts";
import { MIN_SHOPPERS } from "../../../core/questions/question.ts";
import type { TagChoice } from "../../../core/shop/shop.ts";
import { projectApi } from "../../ui/api.ts";
import { FormDialog } from "../../ui/Form.tsx";
import { Strong } from "../../ui/text.ts";
import { KEEP_PREVIOUS, useLookup } from "../../ui/useApi.ts";
import { Samples } from "./Samples.tsx";
import { type TagRow, useSaveTagChoices } from "./useNeeds.ts";

export type EditedTag = Pick<TagRow, "label" | "found" | "merged" | "choice">;

const TYPING_PAUSE_MS = 120;

export function TagDialog({ tag, needs, onClose }: { tag: EditedTag; needs: EditedTag[]; onClose: () => void }) {
  const { choice, found, merged } = tag;
  const own = choice.id.startsWith(OWN_TAG);
  const form = useForm<{ label: string; typed: string; regrouping?: string[] }>({
    initialValues: { label: tag.label, typed: choice.keywords?.join(", ") ?? "" },
  });
  const { label, typed, regrouping } = form.values;
  const staying = regrouping ?? merged.map(({ id }) => id);
  const choosing = useSaveTagChoices([tag]);
  const save = (tags: TagChoice[]) => choosing.mutate({ tags }, { onSuccess: onClose });

  const [settled] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const phrases = [
    ...found,
    ...merged.flatMap((part) => (staying.includes(part.id) ? part.phrases : [])),
    ...keywordsIn(settled),
  ];
  const { data: matches, error } = useLookup(projectApi.needs.matches, { phrases }, KEEP_PREVIOUS);
  const keywords = keywordsIn(typed);
  const regrouped = (ids: string[]) =>
    merged.map((part) => ({ ...part.choice, into: ids.includes(part.id) ? choice.id : undefined }));

  const isTaken = needs.some(
    (other) => other.choice.id !== choice.id && keyOf(other.label) === keyOf(label || choice.name),
  );
  const named = own ? { name: label } : { label: label === choice.name ? undefined : label };
  const remove = () => save([{ id: choice.id, name: choice.name }, ...regrouped([])]);

  return (
    <FormDialog
      size="lg"
      title={tag.label ? `Change “${tag.label}”` : "Add your own need"}
      onClose={onClose}
      submit="Save"
      ready={!isTaken && (!own || (label.trim() !== "" && keywords.length > 0))}
      action={choosing}
      error={error}
      footer={
        own &&
        tag.label && (
          <Button variant="subtle" color="red" onClick={remove}>
            Delete
          </Button>
        )
      }
      onSubmit={() => save([{ ...choice, ...named, keywords }, ...regrouped(staying)])}
    >
      <TextInput
        label="What shoppers see"
        placeholder={own ? "Travelling light" : choice.name}
        data-autofocus
        maxLength={MAX_TAG_LENGTH}
        {...form.getInputProps("label")}
        error={isTaken && "Another need has this name. Choose another, or merge the two."}
      />
      <TextInput
        label={own ? "Keywords" : "More keywords"}
        description={
          (own ? "" : `Asktree found: ${found.join(", ")}. `) +
          "Put commas between words or phrases. Plurals and capitals match too; “not for…” does not."
        }
        placeholder={own ? "hand luggage, carry-on, one bag" : undefined}
        {...form.getInputProps("typed")}
      />
      {merged.length > 0 && (
        <Checkbox.Group
          label="Merged into it"
          description="Untick one to give it its own box again."
          {...form.getInputProps("regrouping")}
          value={staying}
        >
          <Group mt={6}>
            {merged.map((part) => (
              <Checkbox key={part.id} value={part.id} label={part.label} />
            ))}
          </Group>
        </Checkbox.Group>
      )}
      <Paper withBorder p="sm" mih={130} bg="var(--ground)">
        <Stack gap={6}>
          <Strong role="status">
            {phrases.length === 0 || !matches
              ? "Type a keyword to see which reviews match."
              : `Matches ${counted(matches.count, "review")}.` +
                (matches.enough ? "" : ` It is asked only once ${MIN_SHOPPERS} shoppers have written of it.`)}
          </Strong>
          <Samples sentences={matches?.samples ?? []} phrases={phrases} lines={2} />
        </Stack>
      </Paper>
    </FormDialog>
  );
}

function keywordsIn(text: string): string[] {
  return [...new Set(text.split(/[,，、]/).map((keyword) => keyword.trim()))].filter(Boolean);
}
