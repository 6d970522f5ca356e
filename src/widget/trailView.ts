import { progressOf, screensLeft } from "../walk/progress.ts";
import { interpolate } from "../walk/texts.ts";
import { button, element, isolated } from "./element.ts";
import { inBrief, answeredIn } from "./answered.ts";
import type { WidgetState } from "./state.ts";

/** How far a shopper has come, and the ways back: by one answer, to any answer, and to the start. */
export function trailView(widget: WidgetState): HTMLElement {
  const { bundle, position, replies, words, texts } = widget;
  const { turns, pending } = position;
  const answered = answeredIn(widget, turns);
  // An answer that was read from the typed words cannot be changed by itself.
  const own = turns.filter((turn) => !words?.answers(turn));
  const backTo = (turn: number, keep: boolean) => {
    const later = keep ? own.slice(Math.max(turn, 0)) : [];
    if (turn < 0) widget.back({ replies: [], later }, words?.text);
    else widget.back({ replies: replies.slice(0, turns.indexOf(own[turn])), words, later });
  };
  const chip = (turn: number, text: string) =>
    Object.assign(
      button("chip", () => backTo(turn, true), isolated(text)),
      { ariaLabel: `${texts.change}: ${text}`, title: texts.change },
    );
  const begun = !!(words || turns[0]);

  const left = screensLeft(bundle, position) - 1;
  const count = `${interpolate(texts.question, { number: own.length + 1 })} · ${
    left ? interpolate(texts.atMostLeft, { number: left }) : texts.lastQuestion
  }`;
  const progress = element("div", "progress");
  progress.style.setProperty("--done", `${100 * progressOf(bundle, position)}%`);
  return element(
    "div",
    {},
    element(
      "div",
      "bar",
      element("span", "note", pending[0] && count),
      begun && button("link", () => backTo(own.length - 1, false), texts.back),
      begun && button("link", () => widget.back({ replies: [] }), texts.restart),
    ),
    progress,
    begun &&
      element(
        "div",
        "row trail",
        words && chip(-1, words.text.replace(/(?<=^.{60}).+/su, "…")),
        // What was passed over says nothing of the shopper.
        ...own.map(
          (turn, at) => !!turn.reply?.length && chip(at, inBrief(widget, answered[turns.indexOf(turn)], turn)),
        ),
      ),
  );
}
