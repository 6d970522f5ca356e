import { Button, Checkbox, Group, Modal, Paper, Stack, Text, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { MAX_TAG_LENGTH, OWN_TAG } from "../../../core/questions/needs/tagChoices.ts";
import { MIN_SHOPPERS } from "../../../core/questions/question.ts";
import { counted } from "../../../core/lib/text.ts";
import type { OpenProject } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { Samples } from "./Samples.tsx";
import { type TagRow, useChoosing } from "./useNeeds.ts";
import { DialogButtons, Form } from "../../ui/Form.tsx";
import type { TagChoice } from "../../../core/shop/shop.ts";

export type EditedTag = Pick<TagRow, "label" | "found" | "merged" | "choice">;

const TYPING_PAUSE_MS = 120;

export function TagDialog({ project, tag, onClose }: { project: OpenProject; tag: EditedTag; onClose: () => void }) {
  const { choice, found, merged } = tag;
  const own = choice.id.startsWith(OWN_TAG);
  const [label, setLabel] = useState(tag.label);
  const [typed, setTyped] = useState(choice.keywords?.join(", ") ?? "");
  const [regrouping, setStaying] = useState<string[]>();
  const staying = regrouping ?? merged.map(({ id }) => id);
  const choosing = useChoosing(project, [tag]);
  const save = (tags: TagChoice[]) => choosing.mutate({ tags }, { onSuccess: onClose });

  const [settled] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const phrases = [
    ...found,
    ...merged.flatMap((part) => (staying.includes(part.id) ? part.phrases : [])),
    ...keywordsIn(settled),
  ];
  const { data: matches, error } = useQuery({
    queryKey: ["matches", project.id, project.finder, phrases],
    queryFn: () =>
      answer(projectApi.needs.matches.$post({ param: { id: project.id }, json: { finder: project.finder, phrases } })),
    placeholderData: keepPreviousData,
  });
  const keywords = keywordsIn(typed);
  const regrouped = (ids: string[]) =>
    merged.map((part) => ({ ...part.choice, into: ids.includes(part.id) ? choice.id : undefined }));

  return (
    <Modal opened size="lg" title={tag.label ? `Change “${tag.label}”` : "Add your own need"} onClose={onClose}>
      <Form
        onSubmit={() => {
          const named = own ? { name: label } : { label: label === choice.name ? undefined : label };
          save([{ ...choice, ...named, keywords }, ...regrouped(staying)]);
        }}
      >
        <Stack gap="sm">
          <TextInput
            label="What shoppers see"
            placeholder={own ? "Travelling light" : choice.name}
            data-autofocus
            maxLength={MAX_TAG_LENGTH}
            value={label}
            onChange={(event) => setLabel(event.target.value)}
          />
          <TextInput
            label={own ? "Keywords" : "More keywords"}
            description={
              (own ? "" : `Asktree found: ${found.join(", ")}. `) +
              "Put commas between words or phrases. Plurals and capitals match too; “not for…” does not."
            }
            placeholder={own ? "hand luggage, carry-on, one bag" : undefined}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          {merged.length > 0 && (
            <Checkbox.Group
              label="Merged into it"
              description="Untick one to give it its own box again."
              value={staying}
              onChange={setStaying}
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
              <Text size="sm" fw={600} role="status">
                {phrases.length === 0 || !matches
                  ? "Type a keyword to see which reviews match."
                  : `Matches ${counted(matches.count, "review")}.` +
                    (matches.enough ? "" : ` It is asked only once ${MIN_SHOPPERS} shoppers have written of it.`)}
              </Text>
              <Samples sentences={matches?.samples ?? []} phrases={phrases} lines={2} />
            </Stack>
          </Paper>
          <Problem error={choosing.error ?? error} />
          <DialogButtons
            aside={
              own &&
              tag.label && (
                <Button
                  variant="subtle"
                  color="red"
                  mr="auto"
                  onClick={() => save([{ id: choice.id, name: choice.name }, ...regrouped([])])}
                >
                  Delete
                </Button>
              )
            }
            onCancel={onClose}
          >
            <Button
              type="submit"
              loading={choosing.isPending}
              disabled={own && (!label.trim() || keywords.length === 0)}
            >
              Save
            </Button>
          </DialogButtons>
        </Stack>
      </Form>
    </Modal>
  );
}

function keywordsIn(text: string): string[] {
  return [...new Set(text.split(/[,，、]/).map((keyword) => keyword.trim()))].filter(Boolean);
}
