import { allowedOffers, type BundleRule, holds, productsMoved } from "../../../walk/rules.ts";
import type { Position } from "../../../walk/walk.ts";
import type { CatalogOffer } from "../../shop/facets.ts";
import type { BundledFinder } from "../../publish/toBundle.ts";
import type { Rule } from "../../finder/rule.ts";
import { ruledOutBy } from "../../publish/rules/ruledOut.ts";
import { compileRules } from "../../publish/rules/withRules.ts";
import type { Reachable } from "./reachable.ts";

/** What is wrong with a rule. `why` follows its sentence. */
export type RuleProblem = { kind: "broken" | "clashing" | "idle" | "asleep"; why: string };

/** Finds a pin, boost or bury that takes effect nowhere, or a require with nothing left to let through, and says why. */
export function clashFinder(finder: BundledFinder, { positions }: Reachable, sentenceOf: (rule: Rule) => string) {
  const { bundle, curation } = finder;
  const origins = compileRules(finder).map(({ rule }) => rule);
  const originOf = new Map(bundle.rules?.map((compiled, index) => [compiled, origins[index]]));
  const beatenBy = (winner: Rule | undefined): RuleProblem | undefined =>
    winner && { kind: "clashing", why: `“${sentenceOf(winner)}” overrules it` };

  const overruled = (compiled: BundleRule, { offers, rules }: Position): RuleProblem | undefined => {
    if (!offers.some((offer) => holds(compiled, offer))) {
      const own = allowedOffers(bundle, [{ ...compiled, action: "require" }]);
      const winner = rules.find((_, order) => allowedOffers(bundle, rules.slice(0, order + 1), own).length === 0);
      return (
        beatenBy(winner && originOf.get(winner)) ?? {
          kind: "idle",
          why: "nothing that it names fits the answers that lead there",
        }
      );
    }
    if (compiled.action !== "bury") return undefined;
    const later = rules.slice(rules.indexOf(compiled)).filter(({ action }) => action === "pin");
    if (later.length === 0) return undefined;
    const buried = productsMoved(bundle, offers, compiled);
    const winner = later.find((pin) => {
      const pinned = new Set(productsMoved(bundle, offers, pin));
      return buried.length > 0 && buried.every((product) => pinned.has(product));
    });
    return beatenBy(winner && originOf.get(winner));
  };

  return (rule: Rule, matched: CatalogOffer[]): RuleProblem | undefined => {
    if (rule.action === "exclude") return undefined;
    if (matched.every(({ variant }) => ruledOutBy(variant)))
      return beatenBy(curation.rules.find(({ id }) => id === ruledOutBy(matched[0].variant)));
    if (rule.action === "require") return undefined;
    for (const [compiled, origin] of originOf) {
      if (origin !== rule) continue;
      const inForce = positions.filter(({ rules }) => rules.includes(compiled));
      if (inForce.length > 0 && inForce.every((position) => overruled(compiled, position)))
        return overruled(compiled, inForce[0]);
    }
    return undefined;
  };
}
