import { codeOf } from "../walk/resultLink.ts";
import type { WidgetState } from "./state.ts";

/** A finder goes by its `id`, or else by its place among those on the page. */
export function addressKey(host: HTMLElement): string {
  const place = [...document.querySelectorAll<HTMLElement>("asktree-finder")].indexOf(host);
  return `asktree${host.id ? `-${host.id}` : place > 0 ? `.${place}` : ""}`;
}

/** The answers as a query. `done` is there so that a link to results can tell when more is asked now. */
export function answersQuery({ host, bundle, position, words }: WidgetState): string {
  const query = new URLSearchParams({ [addressKey(host)]: codeOf(bundle, position.turns) });
  if (words) query.set("words", words.text);
  if (!position.pending[0]) query.set("done", "1");
  return query.toString();
}

/** The answers are in the fragment, which no server is sent. */
export function resultAddress(widget: WidgetState): string {
  return `${location.href.split("#")[0]}#${answersQuery(widget)}`;
}
