import { MAX_ANSWERS } from "../walk/bundle.ts";
import { ticksAny } from "../walk/fitting.ts";
import { isOpen, openPlaces, type Reply } from "../walk/walk.ts";
import { noteOn } from "../walk/words.ts";
import { shownWords } from "./answered.ts";
import { button, element, heading, isolated, swatchElement } from "./element.ts";
import { pictureOf } from "./productView.ts";
import type { WidgetState } from "./state.ts";

export function questionView(widget: WidgetState): HTMLElement {
  const { bundle, position, replies, words, later, texts } = widget;
  const [screen] = position.pending;
  const { text, help, labels, pictures } = shownWords(widget, screen, position.turns);
  const places = openPlaces(bundle, position);
  const reply = (given: Reply) => widget.answer({ replies: [...replies, given], words, later });
  const wasChosen = (place: number) => later?.[0]?.screen === screen && !!later[0].reply?.includes(place);
  const picture = (place: number) => pictures && pictureOf(widget, pictures[place]);
  const label = (place: number) => {
    const { swatch } = bundle.questions[screen.question].answers[screen.answers[place]];
    const detail = noteOn(bundle, screen, place, "detail", widget.language);
    return [
      !pictures && swatch && swatchElement(swatch),
      element("span", "label", isolated(labels[place]), detail && element("bdi", "detail", detail)),
    ];
  };
  const answers = element("div", "answers");
  const ticks = ticksAny(bundle, screen);
  // Boxes have "None of these" for that.
  const actions = element("div", "row", !ticks && button("quiet", () => reply(null), texts.notSure));

  if (ticks) {
    const ticked = () => places.filter((_, at) => boxes[at].checked);
    const next = button("", () => reply(ticked()));
    const onchange = () => {
      const given = ticked();
      next.textContent = given.length ? texts.next : texts.none;
      next.className = next.part.value = given.length ? "main" : "quiet";
      // The rules may leave nothing for two boxes together.
      next.disabled = given.length > 0 && !isOpen(bundle, position, given);
      boxes.forEach((box, at) => (box.disabled = !box.checked && !isOpen(bundle, position, [...given, places[at]])));
    };
    const boxes = places.map((place) => element("input", { type: "checkbox", checked: wasChosen(place), onchange }));
    answers.append(
      ...places.map((place, at) => element("label", "answer", picture(place), boxes[at], ...label(place))),
    );
    actions.prepend(next);
    onchange();
  } else if (places.length > MAX_ANSWERS) {
    const options = places.map((place) => element("option", { selected: wasChosen(place) }, labels[place]));
    const list = element("select", { className: "answer", ariaLabel: text }, ...options);
    answers.append(list);
    actions.prepend(button("main", () => reply([places[list.selectedIndex]]), texts.next));
  } else {
    for (const place of places) {
      const choice = button("answer", () => reply([place]), picture(place), ...label(place));
      if (wasChosen(place)) choice.ariaCurrent = "true";
      answers.append(choice);
    }
  }

  return element(
    "div",
    { className: "question", role: "group", ariaLabel: text },
    heading(text),
    (help || ticks) &&
      element("p", "note", help && isolated(help), help && ticks && " ", ticks && isolated(texts.tickAll)),
    answers,
    actions,
  );
}
