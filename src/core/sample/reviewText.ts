import { pick, type Random } from "../lib/random.ts";
import type { AccessoryType } from "./catalog.ts";
import type { Rider } from "./rider.ts";

/** A sentence is one choice from each `{a|b}` in it. */
function compose(random: Random, pattern: string): string {
  return pattern.replace(/\{(.*?)\}/g, (_, choices: string) => pick(random, choices.split("|")));
}

const BOUGHT_FOR = "{I bought it for|I needed something for|Mostly used for|Got this for|I wanted a bike for}";
const USES = {
  town: `${BOUGHT_FOR} {commuting|my daily commute|errands around town|commuting across the city|getting to work}.`,
  road: `${BOUGHT_FOR} {club rides|road riding at weekends|fitness on quiet roads|training on country roads}.`,
  gravel: `${BOUGHT_FOR} {gravel tracks|unpaved lanes|forest roads and gravel|exploring farm tracks}.`,
  trail: `${BOUGHT_FOR} {mountain trails|muddy singletrack|rocky trails|off-road weekends in the woods}.`,
  park: `${BOUGHT_FOR} {family rides in the park|weekends with the kids|laps of the park|family outings}.`,
};
const LIMITS = {
  town: "{Not for off-road, but I knew that|I am not interested in racing|I never take it on trails}.",
  road: "{Not for off-road|I wouldn't take it on gravel|I don't use it for commuting}.",
  gravel: "{I'm not into racing|Not for serious mountain trails|I never ride it in the city}.",
  trail: "{Not one for commuting|I don't do long distances|No good for shopping, obviously}.",
  park: "{We don't go off-road|Not for long distances|We never ride in traffic}.",
};
const NEEDS: readonly [applies: (rider: Rider) => boolean, pattern: string][] = [
  [
    (rider) => rider.hills,
    "{There are|We have|My route has} {steep hills|some big hills|long climbs} {both ways|near home|all the way}.",
  ],
  [
    (rider) => rider.shortOfSpace,
    "{I live in a small flat|Our flat is tiny|It lives in a narrow hallway}" +
      "{, so storage matters| and space is tight|}.",
  ],
  [
    (rider) => rider.loads.includes("Children"),
    "{I do the school run|I take the children to nursery|We do the school run} " +
      "{every morning|most days|in all weathers}.",
  ],
  [
    (rider) => rider.loads.includes("Groceries"),
    "{I carry|I bring home|I usually pick up} {groceries|the weekly shopping|bags of groceries} on it.",
  ],
  [
    (rider) => rider.loads.includes("Laptop"),
    "{My laptop comes with me|I ride to the office with a laptop|I carry a laptop} {most days|twice a week|all year}.",
  ],
  [
    (rider) => rider.loads.includes("Camping gear"),
    "{I load it with camping gear|I take it camping|We go touring with a tent} {in summer|whenever I can|on holiday}.",
  ],
  [
    (rider) => rider.km > 55,
    "{I like|I'm building up to|Sundays are for} {long distances|all-day rides|really long rides}.",
  ],
  [
    (rider) => rider.experience === "beginner",
    "{I'm a beginner|I am a nervous beginner|This is my first proper bike}" +
      "{ and I'm still learning|, so I'm taking it slowly|}.",
  ],
  [
    (rider) => rider.experience === "expert",
    "{I've been riding for years|I'm an experienced rider|This is my fifth bike}" +
      "{ and I'm fussy|, so I knew what I wanted|}.",
  ],
];
const PRAISE = [
  "{It feels|The ride is|So far it has been} " +
    "{smooth|solid|comfortable|really stable} and {quiet|easy to handle|great fun}.",
  "{The brakes are excellent|The gears shift cleanly|The colour is even nicer in person}{, too|}.",
  "{Worth every penny|I look for excuses to ride it|Should have bought it years ago|Very happy with it}{.|!}",
];
const COMPLAINTS = [
  "{The saddle is hard|The pedals feel cheap|The paint chips easily|The brakes squeal}" +
    "{, which is a shame| for the price|}.",
  "{It is heavier than I expected|The gears needed adjusting|I had a puncture in the first week}.",
];
const LUKEWARM = "{It does the job|Decent enough|Fine for now|Not bad, not brilliant}.";
const REGRET =
  "{Honestly,|Looking back,|Sadly} " +
  "{it is the wrong bike for me|it doesn't suit my riding|I should have tried a few more}.";
const SHIPPING = "{Delivery|Shipping} took {two days|a week|ages}{ and it came well packed| and the box was dented|}.";
const ACCESSORY_USES: Record<AccessoryType, string> = {
  Helmet: "{Added this helmet to my order|My old helmet was cracked|I wanted a helmet with better airflow}.",
  Lock: "{I park at the station all day|My last bike was stolen|I needed a lock for the street}.",
  Light: "{I ride home in the dark|Bought for winter evenings|Our lane has no street lights}.",
  Pannier: "{I was tired of a sweaty backpack|I needed to keep my things dry|Bought to carry more}.",
  Pump: "{I check my tyres every week|Bought for the shed|I wanted a pump with a gauge}.",
};

export function bikeReviewText(random: Random, rider: Rider, rating: number): string {
  const sometimes = (chance: number, pattern: string) => (random() < chance ? [pattern] : []);
  const need = sometimes(0.85, USES[rider.terrain]);
  const circumstances = NEEDS.flatMap(([applies, pattern]) => (applies(rider) ? sometimes(0.55, pattern) : []));
  const opinion = rating > 3 ? pick(random, PRAISE) : rating === 3 ? LUKEWARM : REGRET;
  const verdict = [opinion, ...sometimes((5 - rating) / 2, pick(random, COMPLAINTS))];
  const body =
    rating === 5 && random() < 0.4 ? [...verdict, ...need, ...circumstances] : [...need, ...circumstances, ...verdict];
  return compose(random, [...body, ...sometimes(0.15, LIMITS[rider.terrain]), ...sometimes(0.25, SHIPPING)].join(" "));
}

export function accessoryReviewText(random: Random, type: AccessoryType, rating: number): string {
  const verdict =
    rating >= 4
      ? "{Does the job nicely|Well made and easy to use|Good value|No complaints so far}."
      : "{Feels a bit flimsy|Fiddly to use|Bulkier than it looks|Not worth the price}.";
  return compose(random, `${ACCESSORY_USES[type]} ${verdict}`);
}
