import { randomUUID } from "node:crypto";
import { InputError } from "../../core/inputError.ts";
import { productCards } from "../../core/rules/choices.ts";
import { checkPersona, checkPersonas } from "../../core/rules/personas.ts";
import { personaReplies } from "../../core/rules/personaWalk.ts";
import { MAX_PERSONAS, MAX_TOP, type Persona } from "../../core/rules/rule.ts";
import type { Bundle } from "../../walk/bundle.ts";
import { advance, type Position, type Reply, start } from "../../walk/walk.ts";
import { curate, type FinderRequest, openFinder } from "./finder.ts";
import { found, without, withSaved } from "./rules.ts";
import { checkUnchanged } from "./unchanged.ts";

export function listPersonas(request: FinderRequest) {
  const finder = openFinder(request);
  const results = checkPersonas(finder);
  const ids = results.flatMap(({ best }) => best);
  return { results, products: productCards(finder.storefront, ids) };
}

/** The preview's answers as a persona would keep them, and the first products that she would end on. */
export function draftPersona(request: FinderRequest, given: Reply[]) {
  const finder = openFinder(request);
  const { turns } = walkOf(finder.bundle, given);
  const replies = personaReplies(finder, turns);
  const { best } = checkPersona(finder, { id: "", name: "", replies, top: MAX_TOP, shows: [], hides: [] });
  return { replies, best: productCards(finder.storefront, best) };
}

export function savePersona(
  request: FinderRequest,
  { id, ...persona }: Omit<Persona, "id"> & { id?: string },
  was?: unknown,
): void {
  if (persona.shows.some((product) => persona.hides.includes(product)))
    throw new InputError("A product cannot be one that must show and one that must not.");
  if (persona.shows.length > persona.top)
    throw new InputError(`${persona.shows.length} products cannot all be in the first ${persona.top}.`);
  curate(request, id ? "Change a persona" : "Add a persona", ({ personas }) => {
    if (id) checkUnchanged("this persona", was, found(personas, id, "persona"));
    else if (personas.length >= MAX_PERSONAS)
      throw new InputError(`A finder can have ${MAX_PERSONAS} personas at most.`);
    return { personas: withSaved(personas, { id: id ?? randomUUID(), ...persona }) };
  });
}

export function deletePersona(request: FinderRequest, id: string): void {
  curate(request, "Delete a persona", ({ personas }) => ({ personas: without(personas, id, "persona") }));
}

/** The page may hold replies to a finder that has changed since. */
function walkOf(bundle: Bundle, replies: Reply[]): Position {
  return replies.reduce((position, reply) => {
    const offered = position.pending.at(0)?.answers.length ?? 0;
    if (reply?.some((place) => place >= offered))
      throw new InputError("The finder has changed. Answer the preview again.");
    return advance(bundle, position, reply);
  }, start(bundle));
}
