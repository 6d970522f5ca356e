import { List, NativeSelect, Radio, Stack } from "@mantine/core";
import { useState } from "react";
import type { ConflictChoice } from "../../../core/ingest/reconcileOrder.ts";
import type { LineState } from "../../../core/ingest/status.ts";
import type { FileQuestion } from "../../../main/usecases/import/questions.ts";
import type { Answers } from "../../../main/usecases/importFiles.ts";
import { FormDialog } from "../../ui/Form.tsx";
import { Note } from "../../ui/text.ts";

const MEANINGS: { value: LineState; label: string }[] = [
  { value: "paid", label: "A sale" },
  { value: "unpaid", label: "Not paid yet" },
  { value: "cancelled", label: "Cancelled" },
  { value: "returned", label: "Returned or refunded" },
];

const CHOICES: { value: ConflictChoice; label: string }[] = [
  { value: "replace", label: "The file is right: these orders were edited since" },
  { value: "keep", label: "Keep them as they are: the file is older" },
];

type Props = { questions: FileQuestion[]; onClose: () => void; onSave: (answers: Answers) => void };

/** Asks what an import cannot settle by itself. */
export function QuestionsDialog({ questions, onClose, onSave }: Props) {
  const [meanings, setMeanings] = useState(new Map<string, LineState | undefined>());
  const [conflicts, setConflicts] = useState<ConflictChoice>();
  const unknown = [...new Set(questions.flatMap((each) => ("status" in each ? each.status : [])))];
  const edited = questions.filter((each) => "order" in each);
  const statuses = [...meanings].flatMap(([status, means]): [string, LineState][] => (means ? [[status, means]] : []));

  return (
    <FormDialog
      title={unknown.length > 0 ? "What do these statuses mean?" : "Some orders differ from those you imported before"}
      size="lg"
      submit="Continue"
      ready={statuses.length === unknown.length && (edited.length === 0 || conflicts !== undefined)}
      footer={unknown.length > 0 && <Note>Asktree remembers your answers.</Note>}
      onSubmit={() => onSave({ statuses, conflicts })}
      onClose={onClose}
    >
      {unknown.map((status) => (
        <NativeSelect
          key={status}
          label={`An order that is “${status}”`}
          data={[{ value: "", label: "Choose" }, ...MEANINGS]}
          value={meanings.get(status) ?? ""}
          onChange={({ target }) =>
            setMeanings(new Map(meanings).set(status, MEANINGS.find(({ value }) => value === target.value)?.value))
          }
        />
      ))}
      {edited.length > 0 && (
        <>
          <List size="sm">
            {edited.map(({ file, order, difference }, at) => (
              <List.Item key={at}>
                In {file}, order {order} has {difference}.
              </List.Item>
            ))}
          </List>
          <Stack gap="xs" role="radiogroup" aria-label="Which is right">
            {CHOICES.map(({ value, label }) => (
              <Radio
                key={value}
                name="conflicts"
                label={label}
                checked={conflicts === value}
                onChange={() => setConflicts(value)}
              />
            ))}
          </Stack>
        </>
      )}
    </FormDialog>
  );
}
