import { type Bundle, labelsOn, MAX_ANSWERS } from "../walk/bundle.ts";
import { openPlaces, type Position, type Reply } from "../walk/walk.ts";
import { wordsOn } from "../walk/words.ts";
import { button, element } from "./element.ts";

export function heading(text: string): HTMLElement {
  return element("h2", { id: "heading", tabIndex: -1 }, text);
}

export function questionView(bundle: Bundle, position: Position, reply: (reply: Reply) => void): HTMLElement {
  const {
    pending: [screen],
    turns,
  } = position;
  const { kind } = bundle.questions[screen.question];
  const labels = labelsOn(bundle, screen);
  const notSure = button("quiet", "Not sure", () => reply(null));
  const body =
    kind === "pick-one"
      ? [element("div", { className: "answers" }, ...choices(labels, openPlaces(bundle, position), reply), notSure)]
      : boxes(labels, notSure, reply);
  const view = element("div", { role: "group" }, heading(wordsOn(bundle, screen, turns).text), ...body);
  view.setAttribute("aria-labelledby", "heading");
  return view;
}

function choices(labels: string[], places: number[], reply: (reply: Reply) => void): HTMLElement[] {
  if (places.length <= MAX_ANSWERS) return places.map((place) => button("answer", labels[place], () => reply([place])));
  const list = element(
    "select",
    { className: "answer" },
    ...places.map((place) => element("option", {}, labels[place])),
  );
  list.setAttribute("aria-labelledby", "heading");
  return [list, button("next", "Next", () => reply([places[list.selectedIndex]]))];
}

function boxes(labels: string[], notSure: HTMLElement, reply: (reply: Reply) => void): HTMLElement[] {
  const ticked = () => inputs.flatMap((input, place) => (input.checked ? [place] : []));
  const next = button("next", "None of these", () => reply(ticked()));
  const onchange = () => (next.textContent = ticked().length > 0 ? "Next" : "None of these");
  const inputs = labels.map(() => element("input", { type: "checkbox", onchange }));
  return [
    element("p", { className: "note" }, "Tick all that apply."),
    element(
      "div",
      { className: "answers" },
      ...labels.map((label, place) => element("label", { className: "answer" }, inputs[place], label)),
    ),
    element("div", { className: "answers" }, next, notSure),
  ];
}
