import { randomUUID } from "node:crypto";
import { followReplies } from "../../core/publish/followReplies.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { checkPersona, checkPersonas } from "../../core/analysis/checklist/personas.ts";
import { personaReplies } from "../../core/analysis/checklist/personaWalk.ts";
import { MAX_PERSONAS, MAX_TOP, type Persona } from "../../core/finder/rule.ts";
import type { Reply } from "../../walk/walk.ts";
import { found, without, withSaved } from "./byId.ts";
import { curate, type FinderRequest, openFinder } from "./finder.ts";
import { checkUnchanged } from "./unchanged.ts";
import { productCards } from "../../core/shop/product.ts";

export function listPersonas(request: FinderRequest) {
  const finder = openFinder(request);
  const results = checkPersonas(finder);
  const ids = results.flatMap(({ best }) => best);
  return { results, products: productCards(finder.storefront, ids) };
}

/** The preview's answers as a persona would keep them, and the first products that it would end on. */
export function draftPersona(request: FinderRequest, given: Reply[]) {
  const finder = openFinder(request);
  const { position, whole } = followReplies(finder.bundle, given);
  if (!whole) throw new InputError("The finder has changed. Answer the preview again.");
  const replies = personaReplies(finder, position.turns);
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
