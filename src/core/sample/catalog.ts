import { normal, pick, type Random } from "../lib/random.ts";
import { ACCESSORY_DRAWINGS } from "./accessoryDrawings.ts";
import { BIKE_DRAWINGS } from "./bikeDrawings.ts";
import { BIKE_RANGES, BIKE_TYPES, type BikeRange, type BikeStyle } from "./bikeRanges.ts";
import { ACCESSORY_COPY, BIKE_COPY } from "./copy.ts";
import { COLOURS, type Colours, picture } from "./drawing.ts";
import { dollars } from "./rider.ts";

export type AccessoryType = keyof typeof ACCESSORY_DRAWINGS;

export type SampleProduct<Kind> = {
  readonly kind: Kind;
  readonly id: string;
  readonly price: number;
  /** The pull that no attribute explains, in log odds. */
  readonly popularity: number;
  readonly isDraft: boolean;
  readonly row: Record<string, string>;
};
export type SampleCatalog = {
  readonly bikes: SampleProduct<BikeStyle>[];
  readonly accessories: SampleProduct<AccessoryType>[];
};

const LOWEST_PRICES: readonly [AccessoryType, number][] = [
  ["Helmet", 30],
  ["Lock", 25],
  ["Light", 20],
  ["Pannier", 40],
  ["Pump", 20],
];
const SIGN_OFFS = [
  "We build it up in our own workshop, and the first service is on us.",
  "Come and take it round the block; the kettle is usually on.",
  "Between two sizes? Ring us and we will talk it through.",
];
const SOLD_OUT = new Set(["Primrose", "Shale", "Corrie", "Owlet Light"]);
const DRAFTS = new Set(["Zephyrine", "Aerie Helmet"]);
const NO_ATTRIBUTES = { frame: "", gears: "", weight: "", electric: "", features: "" };

type Listing<Kind> = {
  readonly kind: Kind;
  readonly name: string;
  readonly type: string;
  readonly price: number;
  readonly description: string;
  readonly tags: string;
  readonly attributes: typeof NO_ATTRIBUTES;
  readonly draw: (colours: Colours) => string;
};

export function inventCatalog(random: Random): SampleCatalog {
  const bikes = BIKE_RANGES.flatMap(bikeListings);
  const accessories = LOWEST_PRICES.flatMap(([type, lowest]) => accessoryListings(type, lowest));
  return {
    bikes: bikes.map((listing, index) => product(random, listing, "B", index)),
    accessories: accessories.map((listing, index) => product(random, listing, "A", index)),
  };
}

function accessoryListings(type: AccessoryType, lowestPrice: number): Listing<AccessoryType>[] {
  const { about, tags, models } = ACCESSORY_COPY[type];
  return Object.entries(models).map(([name, own], rank) => ({
    kind: type,
    name: `${name} ${type}`,
    type: `${type}s`,
    price: lowestPrice + 10 * rank - 1,
    description: `${own} ${about}`,
    tags: `accessories|${tags}`,
    attributes: NO_ATTRIBUTES,
    draw: ACCESSORY_DRAWINGS[type],
  }));
}

function bikeListings(range: BikeRange): Listing<BikeStyle>[] {
  const [lowest, highest] = range.prices;
  const [kilos, gears] = range.spec;
  const isElectric = range.style.startsWith("electric");
  const features = range.features.split("|");
  const { about, tags, models } = BIKE_COPY[range.style];
  return Object.entries(models).map(([name, own], rank, all) => {
    const grade = rank / (all.length - 1);
    return {
      kind: range.style,
      name,
      type: BIKE_TYPES[isElectric ? "electric" : range.style === "kids" ? "kids" : "pedal"],
      price: 10 * Math.round((lowest * (highest / lowest) ** grade) / 10) - 1,
      description: `${own} ${about} ${SIGN_OFFS[rank % SIGN_OFFS.length]}`,
      tags: rank === 0 ? `${tags}|entry-level` : tags,
      attributes: {
        frame: range.frames[grade < 0.6 ? 0 : 1],
        gears: String(gears + 2 * Math.floor(1.9 * grade)),
        weight: `${(kilos * (1 - 0.18 * grade)).toFixed(1)} kg`,
        electric: isElectric ? "yes" : "no",
        features: features.slice(0, Math.max(1, Math.round(features.length * (0.5 + grade / 2)))).join("|"),
      },
      draw: BIKE_DRAWINGS[range.style],
    };
  });
}

function product<Kind>(random: Random, listing: Listing<Kind>, prefix: string, index: number): SampleProduct<Kind> {
  const { kind, name, type, price, description, tags } = listing;
  const id = `${prefix}${101 + index}`;
  // In turn, so that neighbours in a range never share a colour.
  const colours = COLOURS[index % COLOURS.length] ?? pick(random, COLOURS);
  const isDraft = DRAFTS.has(name);
  const row = {
    product_id: id,
    name,
    type,
    price: dollars(price),
    image: picture(colours, listing.draw(colours)),
    stock: String(SOLD_OUT.has(name) ? 0 : 2 + Math.floor(38 * random())),
    status: isDraft ? "draft" : "active",
    description,
    tags,
    ...listing.attributes,
  };
  return { kind, id, price, popularity: 0.5 * normal(random), isDraft, row };
}
