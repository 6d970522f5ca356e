import { allowedOffers, type BundleRule, holds, productsMoved } from "../../../walk/rules.ts";
import type { Position } from "../../../walk/walk.ts";
import type { CatalogOffer } from "../../shop/facets.ts";
import type { BundledFinder } from "../../publish/toBundle.ts";
import type { Rule } from "../../finder/rule.ts";
import { listed } from "../../lib/text.ts";
import { ruledOutBy } from "../../publish/rules/ruledOut.ts";
import { compileRules } from "../../publish/rules/withRules.ts";
import type { Reachable } from "./reachable.ts";

/** What is wrong with a rule. `why` follows its sentence. */
export type RuleProblem = { kind: "broken" | "clashing" | "idle" | "asleep"; why: string };

/** Finds a pin, boost or bury that takes effect nowhere, or a require with nothing left to let through, and says why. */
export function clashFinder(finder: BundledFinder, { positions }: Reachable, sentenceOf: (rule: Rule) => string) {
  const { bundle, curation, storefront } = finder;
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
    const own = [...originOf].flatMap(([compiled, origin]) => (origin === rule ? compiled : []));
    const beaten = own.flatMap((compiled) => {
      const inForce = positions.filter(({ rules }) => rules.includes(compiled));
      const problem =
        inForce.length > 0 &&
        inForce.every((position) => overruled(compiled, position)) &&
        overruled(compiled, inForce[0]);
      return problem ? { compiled, problem } : [];
    });
    const isNamed = rule.action === "pin" && rule.conditions.some((condition) => "products" in condition);
    if (beaten.length > 0 && (!isNamed || beaten.length === own.length)) return beaten[0].problem;
    if (!isNamed) return undefined;

    // Products pinned by name stand or fall one by one.
    const only = (problem: RuleProblem | undefined, names: string[]) =>
      problem && {
        ...problem,
        why:
          problem.kind === "idle"
            ? `${listed(names)} cannot be shown after the answers that lead there`
            : `${problem.why} for ${listed(names)}`,
      };
    if (beaten.length > 0) {
      const offers = beaten.flatMap(({ compiled }) =>
        allowedOffers(bundle, [{ ...compiled, action: "require" }]).slice(0, 1),
      );
      return only(
        beaten[0].problem,
        offers.map((offer) => bundle.products[bundle.offers[offer].product].name),
      );
    }
    const barred = [...Map.groupBy(matched, ({ product }) => product).values()].filter((offers) =>
      offers.every(({ variant }) => ruledOutBy(variant)),
    );
    const winner = curation.rules.find(({ id }) => barred.some(([{ variant }]) => id === ruledOutBy(variant)));
    return only(
      beatenBy(winner),
      barred.map(([{ product }]) => storefront.products[product].name),
    );
  };
}
