import { ActionIcon, Modal, Stack } from "@mantine/core";
import { IconNote } from "@tabler/icons-react";
import { useState } from "react";
import type { Line } from "../../../core/publish/wording/finderTexts.ts";
import { ANSWER_NOTES } from "../../../walk/words.ts";
import { LineText } from "./LineText.tsx";

export const NOTE_NAMES = { detail: "Second line", reason: "Reason", advice: "Advice" };

const ABOUT = {
  detail: "Under the answer, to help shoppers choose.",
  reason: "Beside a product that suits it, in place of the answer's own words.",
  advice: "Above the results, for whoever gave it.",
};

type Props = { line: Line; lang: string };

/** What the merchandiser may write about an answer, beyond its label. */
export function AnswerNotes({ line: { notes = [] }, lang }: Props) {
  return (
    <Stack gap="xs">
      {notes.map((line, at) => {
        const note = ANSWER_NOTES[at];
        return <LineText key={note} label={NOTE_NAMES[note]} note={ABOUT[note]} line={line} lang={lang} />;
      })}
    </Stack>
  );
}

export function NotesButton({ line, lang }: Props) {
  const [open, setOpen] = useState(false);
  if (!line.notes) return null;
  const label = `More words for ${line.text}`;
  return (
    <>
      <ActionIcon
        variant="default"
        size={36}
        flex="none"
        aria-label={label}
        title={label}
        onClick={() => setOpen(true)}
      >
        <IconNote size={17} color={line.notes.some(({ own }) => own) ? undefined : "var(--mantine-color-dimmed)"} />
      </ActionIcon>
      <Modal title={label} opened={open} onClose={() => setOpen(false)}>
        <AnswerNotes line={line} lang={lang} />
      </Modal>
    </>
  );
}
