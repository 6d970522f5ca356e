import { normal, pick, type Random } from "../lib/random.ts";
import { ACCESSORY_DRAWINGS } from "./accessoryDrawings.ts";
import { BIKE_DRAWINGS } from "./bikeDrawings.ts";
import { BIKE_RANGES, type BikeRange, type BikeStyle } from "./bikeRanges.ts";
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

const ACCESSORY_RANGES: readonly [type: AccessoryType, lowestPrice: number, names: string, description: string][] = [
  [
    "Helmet",
    30,
    "Acorn,Noggin,Chestnut,Canopy,Cupola,Cloudlet,Skylight,Aerie",
    "Airy and light, with a one-handed dial.",
  ],
  ["Lock", 25, "Limpet,Barnacle,Mastiff,Keep,Drawbridge,Portcullis", "A hardened shackle, two keys and a frame clip."],
  ["Light", 20, "Wick,Ember,Owlet,Lamplighter,Moonrise,Daystar,High Noon", "A wide, even beam that charges by USB."],
  [
    "Pannier",
    40,
    "Errand,Grocer,Docket,Cormorant,Drywell,Packmule,Caravan",
    "Waterproof, and off the rack in a second.",
  ],
  ["Pump", 20, "Puff,Huff,Gust,Bellows,Squall,Mistral", "A steady floor pump with a clear gauge, for any valve."],
];
const SELLING_POINTS = [
  "The simplest of its range, and the kindest to a budget.",
  "Sensible parts that any workshop can service.",
  "Better brakes and wheels than its price suggests.",
  "Our lightest build, with the finest parts we fit.",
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
  readonly attributes: typeof NO_ATTRIBUTES;
  readonly draw: (colours: Colours) => string;
};

export function inventCatalog(random: Random): SampleCatalog {
  const bikes = BIKE_RANGES.flatMap(bikeListings);
  const accessories = ACCESSORY_RANGES.flatMap(([type, lowestPrice, names, description]) =>
    names.split(",").map((name, rank) => {
      const price = lowestPrice + 10 * rank - 1;
      const draw = ACCESSORY_DRAWINGS[type];
      return { kind: type, name: `${name} ${type}`, type, price, description, attributes: NO_ATTRIBUTES, draw };
    }),
  );
  return {
    bikes: bikes.map((listing, index) => product(random, listing, "B", index)),
    accessories: accessories.map((listing, index) => product(random, listing, "A", index)),
  };
}

function bikeListings(range: BikeRange): Listing<BikeStyle>[] {
  const [lowest, highest] = range.prices;
  const [kilos, gears] = range.spec;
  const features = range.features.split("|");
  return range.names.split(",").map((name, rank, names) => {
    const grade = rank / (names.length - 1);
    return {
      kind: range.style,
      name,
      type: range.type,
      price: 10 * Math.round((lowest * (highest / lowest) ** grade) / 10) - 1,
      description: `${range.description} ${SELLING_POINTS[rank === 0 ? 0 : 1 + Math.floor(2 * grade)]}`,
      attributes: {
        frame: range.frames[grade < 0.6 ? 0 : 1],
        gears: String(gears + 2 * Math.floor(1.9 * grade)),
        weight: `${(kilos * (1 - 0.18 * grade)).toFixed(1)} kg`,
        electric: range.style.startsWith("electric") ? "yes" : "no",
        features: features.slice(0, Math.max(1, Math.round(features.length * (0.5 + grade / 2)))).join("|"),
      },
      draw: BIKE_DRAWINGS[range.style],
    };
  });
}

function product<Kind>(random: Random, listing: Listing<Kind>, prefix: string, index: number): SampleProduct<Kind> {
  const { kind, name, type, price, description } = listing;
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
    ...listing.attributes,
  };
  return { kind, id, price, popularity: 0.5 * normal(random), isDraft, row };
}
