import type { Bundle } from "./bundle.ts";
import { allowedBy, isFilter } from "./fitting.ts";
import { rank } from "./rank.ts";
import { allowedOffers } from "./rules.ts";
import type { Position } from "./walk.ts";

/** One type of a set. Its `position` has the offers of that type that fit, and only the answers that they are held to. */
export type SetPart = { name: string; position: Position };

/**
 * The types of the merchandiser's set of which something suits the shopper. There are none where the finder has no set,
 * where the shopper has asked for a type outside it, or where fewer than two are left.
 */
export function setAt(bundle: Bundle, position: Position, language = ""): SetPart[] {
  const { setPlaces = [], setNames = [] } = bundle.extras ?? {};
  const roleAt = (turn: number) => bundle.questions[position.turns[turn].screen.question].role;
  const typeTurn = position.turns.findIndex(({ reply }, turn) => reply && roleAt(turn) === "type");
  if (typeTurn >= 0 && !setPlaces[rank(bundle, position, 1)[0]]) return [];

  /** For a type that the shopper's filters leave nothing of. What was asked about another type does not hold for it. */
  function loosened(all: number[]): Position {
    let offers = all;
    const turns = position.turns.map((given, turn) => {
      const { screen, reply } = given;
      if (!reply || !isFilter(bundle, screen)) return given;
      const [role, fitting] = [roleAt(turn), allowedBy(bundle, offers, screen, reply[0])];
      const isGeneral = (typeTurn < 0 || turn < typeTurn) && role !== "size";
      if (!(isGeneral || role === "audience" || (role === "price" && fitting.length > 0)))
        return { screen, reply: null };
      offers = fitting;
      return given;
    });
    return { ...position, turns, offers };
  }

  const allowed = allowedOffers(bundle, position.rules);
  const parts = setNames.flatMap(({ name, translations }, at) => {
    const ofType = (offers: number[]) => offers.filter((offer) => setPlaces[bundle.offers[offer].product] === at + 1);
    const offers = ofType(position.offers);
    const own = offers.length > 0 ? { ...position, offers } : loosened(ofType(allowed));
    return name && own.offers.length > 0 ? { name: translations?.[language] ?? name, position: own } : [];
  });
  return parts.length > 1 ? parts : [];
}
