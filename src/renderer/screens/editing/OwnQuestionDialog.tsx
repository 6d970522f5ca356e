import { Checkbox, Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { MAX_WORDING } from "../../../core/finder/wording.ts";
import type { OwnQuestion } from "../../../core/flowchart/questionsAt.ts";
import type { Editor } from "../../ui/editor.ts";
import { FormDialog } from "../../ui/Form.tsx";
import { Note } from "../../ui/text.ts";
import { useFlowchartEdit } from "./useFlowchartEdit.ts";

export function OwnQuestionDialog({ editor, onClose }: { editor: Editor; onClose: () => void }) {
  const adding = useFlowchartEdit();
  const form = useForm({ initialValues: { text: "", lines: "Yes\nNo", several: false } });
  const { text, lines, several } = form.values;
  const answers = lines.split("\n").flatMap((line) => line.trim() || []);
  const { id: step, question: next, pruned, locked } = editor.step;
  const question: OwnQuestion = { text, answers, kind: several ? "tick-any" : "pick-one" };
  const kind = next || pruned || locked ? "insert" : "swap";
  return (
    <FormDialog
      title="A question of your own"
      onClose={onClose}
      submit="Add the question"
      ready={text.trim() !== "" && answers.length >= (several ? 1 : 2)}
      action={adding}
      onSubmit={() => adding.mutate({ kind, step, question }, { onSuccess: onClose })}
    >
      <TextInput
        data-autofocus
        label="Question"
        placeholder="Is it a gift?"
        maxLength={MAX_WORDING}
        {...form.getInputProps("text")}
      />
      <Textarea label="Answers" description="One to a line." autosize minRows={3} {...form.getInputProps("lines")} />
      <Checkbox label="Shoppers may tick several" {...form.getInputProps("several", { type: "checkbox" })} />
      <Note>
        It is asked {next ? `before “${next.text}”` : "at the end of this branch."} Next, you say what each answer
        favours or requires.
      </Note>
    </FormDialog>
  );
}
