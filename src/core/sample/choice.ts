import { pickWeighted, type Random } from "../lib/random.ts";
import type { BikeStyle } from "./bikeRanges.ts";
import type { AccessoryType, SampleProduct } from "./catalog.ts";
import type { Load, Rider } from "./rider.ts";

/** Log odds; a style that is not listed is a rare, mistaken buy. */
type Appeal = Partial<Record<BikeStyle, number>>;

/** Each terrain turns on different questions, so that a learned tree forks. */
function styleAppeal({ terrain, km, experience, hills, loads, shortOfSpace }: Rider): Appeal {
  const carries = (load: Load) => Number(loads.includes(load));
  const motor = hills ? 1.5 : -2;
  const skill = { beginner: -1, regular: 0, expert: 1 }[experience];
  const distance = Math.max(-1, Math.min(1, 2.5 * Math.log(km / 45)));
  const folding = shortOfSpace ? 8.5 : 3;
  const cargo = 2.5 + 7.5 * carries("Children") - 1.5 * Number(shortOfSpace);
  const touring = 3.5 + 4.5 * carries("Camping gear");
  return {
    town: {
      city: 5 + 1.5 * carries("Groceries"),
      hybrid: 5 + 1.5 * carries("Laptop"),
      electric: 5.7 + motor,
      folding,
      electricFolding: folding + motor,
      cargo,
      electricCargo: cargo + motor,
    },
    road: { endurance: 6 + 2 * distance, race: 6 - 2 * distance, touring, gravel: 3, hybrid: 3 },
    gravel: { gravel: 6.5, touring, hardtail: 3, hybrid: 3 },
    trail: { hardtail: 6.5 - 2.2 * skill, fullSuspension: 6.5 + 2.2 * skill, electricMountain: 5.5 + motor, gravel: 3 },
    park: { kids: 7, city: 4.5, cargo: cargo - 1, electricCargo: cargo - 1 + motor },
  }[terrain];
}

/** Going over budget hurts more than staying under it. */
function priceMismatch(price: number, budget: number): number {
  const gap = Math.log(price / (0.95 * budget));
  return (gap > 0 ? 9 : 4) * gap * gap;
}

/** A multinomial logit. `shortfall` is how much better, in log odds, the best bike for this rider would have been. */
export function chooseBike(random: Random, rider: Rider, bikes: readonly SampleProduct<BikeStyle>[]) {
  const appeal = styleAppeal(rider);
  const fit = (bike: SampleProduct<BikeStyle>) => (appeal[bike.kind] ?? 0) - priceMismatch(bike.price, rider.budget);
  const bike = pickWeighted(random, bikes, (option) => Math.exp(fit(option) + option.popularity));
  return { bike, shortfall: bikes.reduce((best, option) => Math.max(best, fit(option)), -Infinity) - fit(bike) };
}

export function chooseAccessory(random: Random, rider: Rider, accessories: readonly SampleProduct<AccessoryType>[]) {
  const { terrain, loads } = rider;
  const need: Record<AccessoryType, number> = {
    Helmet: terrain === "trail" || terrain === "park" ? 6 : 1,
    Lock: terrain === "town" ? 4 : 0.2,
    Light: loads.includes("Laptop") ? 4 : 0.7,
    Pannier: loads.includes("Groceries") || loads.includes("Camping gear") ? 6 : 0.1,
    Pump: terrain === "road" || terrain === "gravel" ? 4 : 0.4,
  };
  return pickWeighted(random, accessories, (option) => need[option.kind] * Math.exp(option.popularity));
}
