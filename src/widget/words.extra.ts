import type { Bundle } from "../walk/bundle.ts";
import { advanceWhileKnown } from "../walk/resume.ts";
import { replyFromText, withOwnWords } from "../walk/ownWords.ts";
import type { Position, Turn } from "../walk/walk.ts";
import { button, element, heading } from "./element.ts";
import { prepare } from "./extraKit.ts";
import type { WidgetState } from "./state.ts";

const MOST_LETTERS = 1000;

/** Puts the box in place of the first question. The text is matched here, in the browser. */
export function open(widget: WidgetState, question: HTMLElement): void {
  const { describeHint, find } = prepare(widget);
  const box = element("textarea", {
    className: "field",
    rows: 3,
    maxLength: MOST_LETTERS,
    required: true,
    dir: "auto",
  });
  box.value = widget.draft ?? "";
  const form = element(
    "form",
    {
      onsubmit(event) {
        event.preventDefault();
        const words = described(widget.bundle, box.value);
        if (words) void widget.answer({ replies: [], words, later: widget.later });
      },
    },
    heading(widget.texts.describe),
    element("label", "labelled", describeHint, box),
    element(
      "div",
      "row",
      element("button", "main", find),
      button("quiet", () => widget.back({ replies: [] }), widget.texts.back),
    ),
  );
  question.replaceWith(form);
  box.focus();
}

export function described(bundle: Bundle, typed: string) {
  const table = bundle.extras?.wordTable;
  const text = typed.trim().slice(0, MOST_LETTERS);
  if (!table || !text) return undefined;
  const reply = (position: Position) => replyFromText(bundle, position, table, text);
  return {
    text,
    answers: ({ screen }: Turn) => table.tags.some(({ question }) => question === screen.question),
    reply,
    rankBy: (position: Position) => withOwnWords(bundle, position, table, text),
    carryOn: (position: Position) => advanceWhileKnown(bundle, position, reply),
  };
}
