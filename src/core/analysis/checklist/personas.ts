import { rank } from "../../../walk/rank.ts";
import type { Reply } from "../../../walk/walk.ts";
import type { Catalog } from "../../shop/shop.ts";
import type { Shipped } from "../../publish/toBundle.ts";
import { personaReplies, walkPersona } from "./personaWalk.ts";
import { type Merchandising, MAX_TOP, type Persona, type PersonaReply } from "../../finder/rule.ts";

/** `place` counts from 1; a product that is not shown at all has none. */
type Expectation = { product: string; wanted: boolean; place?: number; met: boolean; text: string };

export type PersonaResult = {
  persona: Persona;
  passed: boolean;
  expectations: Expectation[];
  /** A sentence for each answer that was removed, and each expectation that is not met. */
  failures: string[];
  /** The persona's replies today, and its first products, by id. */
  replies: Reply[];
  best: string[];
  /** Those replies, in today's words. */
  said: string[];
  /** Stored replies whose question is no longer asked, or whose answer is not on offer. */
  unused: string[];
};

/** With a `storefront`, products that have left the bundle are still called by name. */
export type PersonaSources = Shipped & { curation: Pick<Merchandising, "personas">; storefront?: Catalog };

export function checkPersonas(sources: PersonaSources): PersonaResult[] {
  return sources.curation.personas.map((persona) => checkPersona(sources, persona));
}

export function checkPersona(sources: PersonaSources, persona: Persona): PersonaResult {
  const { bundle } = sources;
  const known: { id: string; name: string }[] = (sources.storefront ?? bundle).products;
  const { position, used } = walkPersona(sources, persona.replies);
  const firstIds = (top: number) => rank(bundle, position, top).map((product) => bundle.products[product].id);
  const best = firstIds(MAX_TOP);
  // Ranking everything is slow, and needed only to say how far down a product has fallen.
  const ranked = persona.shows.every((id) => best.includes(id)) ? best : firstIds(Infinity);

  const expect = (product: string, wanted: boolean): Expectation => {
    const isIt = ({ id }: { id: string }) => id === product;
    const name = known.find(isIt)?.name ?? product;
    const place = ranked.indexOf(product) + 1 || undefined;
    const among = place !== undefined && place <= persona.top;
    const first = persona.top === 1 ? "first" : `in the first ${persona.top}`;
    let text = `${name} is number ${place?.toLocaleString("en")}`;
    if (among !== wanted) text += wanted ? `, and should be ${first}` : `, and should not be ${first}`;
    if (!wanted && !among) text = `${name} is not ${first}`;
    else if (!bundle.products.some(isIt)) text = `${name} is not in the finder: it is off sale, or a rule keeps it out`;
    else if (!place) text = `${name} is ruled out by these answers`;
    return { product, wanted, place, met: among === wanted, text: `${text}.` };
  };
  const expectations = [
    ...persona.shows.map((id) => expect(id, true)),
    ...persona.hides.map((id) => expect(id, false)),
  ];
  // Without its answer, it is another shopper who is being tested.
  const isGone = ({ question, chosen }: PersonaReply) => {
    const uses = sources.fit.questions.filter(({ id }) => id === question);
    const isDropped = (answer: string) => uses.some(({ dropped }) => dropped?.includes(answer));
    return chosen.some(isDropped);
  };
  const failures = [
    ...persona.replies
      .filter((reply) => !used.has(reply) && isGone(reply))
      .map(({ text }) => `Its answer is no longer offered: ${text}.`),
    ...expectations.flatMap(({ met, text }) => (met ? [] : text)),
  ];
  return {
    persona,
    passed: failures.length === 0,
    expectations,
    failures,
    replies: position.turns.map(({ reply }) => reply),
    best,
    said: personaReplies(sources, position.turns).map(({ text }) => text),
    unused: persona.replies.flatMap((reply) => (used.has(reply) ? [] : reply.text)),
  };
}
