import { Input, type InputProps } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useId, useRef, useState } from "react";
import { tidied } from "../../../core/publish/wording/typed.ts";
import classes from "./wording.module.css";

export type AutosaveTextProps = Pick<InputProps, "fw"> &
  Pick<ComponentProps<"textarea">, "aria-label" | "placeholder" | "lang" | "spellCheck"> & {
    value: string;
    /** `was` is the text that the edit began from, which another window may have changed since. */
    save: (text: string, was: string) => Promise<unknown>;
    label?: string;
    /** Shown beneath it. */
    note?: ReactNode;
    /** Marks it as needing attention. */
    gap?: boolean;
    onEnter?: () => void;
    /** It is kept as it is typed, and Enter starts a new line. */
    code?: boolean;
  };

/** A line of text that saves itself on Enter, or on losing the focus. Escape takes back what is not saved yet. */
export function AutosaveText({ value, save, label, note, gap, onEnter, code, ...input }: AutosaveTextProps) {
  const [draft, setDraft] = useState<string>();
  const field = useRef<HTMLTextAreaElement>(null);
  const sent = useRef<string>(undefined);
  const was = useRef(value);
  const tidy = (typed: string) => (code ? typed.trim() : tidied(typed));
  const saving = useMutation({
    // Queued, since each save begins from the one before.
    scope: { id: useId() },
    async mutationFn(typed: string) {
      await save(tidy(typed), was.current);
      was.current = tidy(typed);
    },
    onSuccess: (_, typed) => setDraft((latest) => (latest === typed ? undefined : latest)),
    onError: () => (sent.current = undefined),
  });
  const abandon = () => {
    setDraft(undefined);
    saving.reset();
  };
  const commit = () => {
    if (draft === undefined || draft === sent.current) return;
    sent.current = draft;
    if (tidy(draft) === value && !saving.isPending) abandon();
    else saving.mutate(draft);
  };
  // A field that is taken off the screen gets no blur.
  const leave = useEffectEvent(commit);
  useEffect(() => () => leave(), []);

  return (
    <Input.Wrapper
      className={classes.field}
      label={label}
      description={note}
      // A button in the note disappears once used, which would lose the focus.
      descriptionProps={{ component: "div", onClick: () => field.current?.focus() }}
      error={saving.error?.message}
      errorProps={{ role: "alert" }}
      inputWrapperOrder={["label", "input", "error", "description"]}
    >
      <Input
        component="textarea"
        rows={1}
        multiline
        ref={field}
        data-code={code}
        data-gap={gap || undefined}
        error={saving.isError}
        {...input}
        value={draft ?? value}
        onChange={(event) => {
          if (draft === undefined) was.current = value;
          sent.current = undefined;
          setDraft(event.target.value);
        }}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing) return;
          // While there is a draft, Undo acts on the field and not on the finder.
          if (draft !== undefined) event.stopPropagation();
          if (event.key === "Escape") abandon();
          if (event.key !== "Enter" || code) return;
          event.preventDefault();
          commit();
          onEnter?.();
        }}
      />
    </Input.Wrapper>
  );
}
