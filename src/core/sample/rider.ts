import { normal, pick, pickWeighted, type Random } from "../lib/random.ts";

const TERRAINS = {
  town: { answer: "Around town", share: 36, km: 7, budget: 900 },
  road: { answer: "Open roads", share: 21, km: 45, budget: 1700 },
  gravel: { answer: "Gravel and towpaths", share: 14, km: 28, budget: 1400 },
  trail: { answer: "Mountain trails", share: 20, km: 18, budget: 1700 },
  park: { answer: "Parks, with the kids", share: 9, km: 4, budget: 400 },
};
const EXPERIENCE = { beginner: "I'm just starting", regular: "I ride now and then", expert: "I've ridden for years" };
const LOADS = ["Laptop", "Groceries", "Children", "Camping gear", "Just a bottle"] as const;
const REFERRALS = ["A friend", "Web search", "Social media", "Walked past the shop"];
const SKIP_RATE = 0.03;

type Terrain = keyof typeof TERRAINS;
export type Load = (typeof LOADS)[number];

/** What is true of a shopper, whether or not the survey says so. */
export type Rider = {
  readonly terrain: Terrain;
  readonly km: number;
  readonly budget: number;
  readonly experience: keyof typeof EXPERIENCE;
  readonly hills: boolean;
  readonly loads: readonly Load[];
  readonly shortOfSpace: boolean;
};

const LOAD_CHANCES: Record<Terrain, Partial<Record<Load, number>>> = {
  town: { Laptop: 0.5, Groceries: 0.42, Children: 0.22, "Camping gear": 0.02 },
  road: { Laptop: 0.14, Groceries: 0.05, "Camping gear": 0.14 },
  gravel: { Laptop: 0.12, Groceries: 0.1, Children: 0.03, "Camping gear": 0.38 },
  trail: { Laptop: 0.05, Groceries: 0.04, "Camping gear": 0.1 },
  park: { Laptop: 0.04, Groceries: 0.2, Children: 0.2, "Camping gear": 0.03 },
};

export function inventRider(random: Random): Rider {
  const terrains: Terrain[] = ["town", "road", "gravel", "trail", "park"];
  const terrain = pickWeighted(random, terrains, (key) => TERRAINS[key].share);
  const around = (typical: number, spread: number) => typical * Math.exp(spread * normal(random));
  const loads = LOADS.filter((load) => random() < (LOAD_CHANCES[terrain][load] ?? 0));
  const hills = random() < (terrain === "trail" ? 0.7 : 0.38);
  // People who expect to need a motor or a cargo box budget for it.
  const allowance = (hills && terrain === "town" ? 1.7 : 1) * (loads.includes("Children") ? 2 : 1);
  return {
    terrain,
    km: Math.max(1, Math.round(around(TERRAINS[terrain].km, 0.5))),
    budget: 50 * Math.round(Math.min(7000, Math.max(200, around(TERRAINS[terrain].budget * allowance, 0.4))) / 50),
    experience: pick(random, ["beginner", "regular", "expert"]),
    hills,
    loads: loads.length > 0 ? loads : ["Just a bottle"],
    shortOfSpace: random() < (terrain === "town" ? 0.36 : 0.2),
  };
}

export function surveyAnswers(random: Random, rider: Rider): Record<string, string> {
  const unlessSkipped = (answer: string) => (random() < SKIP_RATE ? "" : answer);
  return {
    "Where do you ride most?": unlessSkipped(TERRAINS[rider.terrain].answer),
    "How long is a typical ride?": unlessSkipped(`${rider.km} km`),
    "What is your budget?": unlessSkipped(dollars(rider.budget)),
    "How much riding have you done?": unlessSkipped(EXPERIENCE[rider.experience]),
    "Are there hills on your way?": unlessSkipped(rider.hills ? "yes" : "no"),
    "What do you need to carry?": unlessSkipped(rider.loads.join("|")),
    "Are you short of storage space?": unlessSkipped(rider.shortOfSpace ? "yes" : "no"),
    "How did you hear about us?": unlessSkipped(pick(random, REFERRALS)),
  };
}

/** 1249 -> "$1,249", without depending on the machine's locale data. */
export function dollars(amount: number): string {
  return `$${String(amount).replace(/\B(?=(\d{3})+$)/g, ",")}`;
}
