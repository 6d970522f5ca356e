import type { BIKE_DRAWINGS } from "./bikeDrawings.ts";

export type BikeStyle = keyof typeof BIKE_DRAWINGS;

export type BikeRange = {
  readonly style: BikeStyle;
  readonly type: string;
  /** Cheapest first. */
  readonly names: string;
  readonly prices: readonly [lowest: number, highest: number];
  /** Of the cheapest; dearer bikes are lighter and have more gears. */
  readonly spec: readonly [kilos: number, gears: number];
  readonly frames: readonly [cheaper: string, dearer: string];
  /** Every bike has the first; dearer ones have more. */
  readonly features: string;
  readonly description: string;
};

// A table reads better in rows.
// prettier-ignore
export const BIKE_RANGES: readonly BikeRange[] = [
  { style: "city", type: "City bike", prices: [380, 1150], spec: [16.5, 3], frames: ["Steel", "Aluminium"],
    names: "Tuppence,Market Day,Linden,Primrose,Cobble,Arcade,Veranda,Belfry", features: "Basket|Rack|Mudguards|Lights",
    description: "An upright step-through for errands and easy miles in everyday clothes." },
  { style: "hybrid", type: "City bike", prices: [450, 1400], spec: [12.5, 7], frames: ["Aluminium", "Aluminium"],
    names: "Nine Sharp,Shortcut,Tramline,Early Bird,Ring Road,Greenwave", features: "Mudguards|Disc brakes|Belt drive",
    description: "A quick flat-bar commuter that slips through traffic." },
  { style: "endurance", type: "Road bike", prices: [800, 3600], spec: [10.2, 16], frames: ["Aluminium", "Carbon"],
    names: "Longlight,Far Acre,Milestone,Daybreak,Plover,Godwit,Shearwater", features: "Drop bars|Disc brakes",
    description: "A relaxed road bike that is still comfortable in the fifth hour." },
  { style: "race", type: "Road bike", prices: [900, 4400], spec: [9, 18], frames: ["Aluminium", "Carbon"],
    names: "Whippet,Flint,Tailwind,Hare's Breath,Sabrewing,Skerry RS", features: "Drop bars|Aero wheels|Disc brakes",
    description: "Low, stiff and eager, for short fast loops and the sprint home." },
  { style: "gravel", type: "Gravel bike", prices: [750, 3200], spec: [11.4, 9], frames: ["Aluminium", "Carbon"],
    names: "Towpath,Chalkway,Shale,Drover,Barleycorn,Dust Lark,Holloway,Ochre",
    features: "Drop bars|Disc brakes|Tubeless",
    description: "Wide tyres and steady steering for wherever the tarmac runs out." },
  { style: "touring", type: "Touring bike", prices: [900, 2700], spec: [15, 24], frames: ["Steel", "Steel"],
    names: "Postcard,Ferryman,Waystone,Longitude,Far Shore,Silk Mile", features: "Rack|Drop bars|Mudguards|Lights",
    description: "Built to carry a tent and a fortnight's kit without a wobble." },
  { style: "hardtail", type: "Mountain bike", prices: [550, 2200], spec: [14.4, 9], frames: ["Aluminium", "Aluminium"],
    names: "Bracken,Gorse,Pinecone,Tussock,Foxhole,Burrow,Stoat", features: "Suspension fork|Disc brakes|Dropper post",
    description: "A forgiving hardtail that makes first trails fun and is simple to look after." },
  { style: "fullSuspension", type: "Mountain bike", prices: [1300, 4400], spec: [15.8, 10],
    frames: ["Aluminium", "Carbon"],
    names: "Scree,Rockfall,Corrie,Crag Goat,Thunderhead,Ravine", features: "Full suspension|Disc brakes|Dropper post",
    description: "Suspension at both ends for roots, drops and rough descents." },
  { style: "electricMountain", type: "Mountain bike", prices: [2300, 4600], spec: [24, 10],
    frames: ["Aluminium", "Carbon"],
    names: "Updraft E,Chairlift E,High Tarn E", features: "Suspension fork|Disc brakes|Dropper post",
    description: "A trail bike with a motor, for more descents in an afternoon." },
  { style: "electric", type: "Electric bike", prices: [1100, 3400], spec: [24.5, 7], frames: ["Aluminium", "Aluminium"],
    names: "Hum,Glowworm,Easy Street,Filament,Hillside,Funicular,Dynamo Lane,Zephyrine",
    features: "Rack|Lights|Mudguards|Belt drive",
    description: "A quiet motor flattens the hills, so you arrive as fresh as you left." },
  { style: "folding", type: "Folding bike", prices: [420, 1500], spec: [13, 3], frames: ["Steel", "Aluminium"],
    names: "Tuck,Pleat,Cubby,Dormouse,Concertina", features: "Folds|Mudguards|Rack",
    description: "Folds in seconds to fit a hallway, a car boot or the train." },
  { style: "electricFolding", type: "Folding bike", prices: [1200, 2500], spec: [18.5, 4],
    frames: ["Aluminium", "Aluminium"],
    names: "Tuck E,Pillbug E,Pocketwatt E", features: "Folds|Lights|Mudguards",
    description: "Small enough for the cupboard, with a motor for the climb home." },
  { style: "cargo", type: "Cargo bike", prices: [1300, 2400], spec: [33, 7], frames: ["Steel", "Aluminium"],
    names: "Barrow,Hamper,Dray", features: "Child seats|Mudguards|Rain cover",
    description: "The front box takes two children or a week's shopping." },
  { style: "electricCargo", type: "Cargo bike", prices: [2500, 4800], spec: [42, 8], frames: ["Steel", "Aluminium"],
    names: "Barrow E,School Bell E,Carthorse E", features: "Child seats|Lights|Rain cover",
    description: "Room for the children and a motor to move them: the second car you never bought." },
  { style: "kids", type: "Kids' bike", prices: [190, 560], spec: [8.6, 1], frames: ["Steel", "Aluminium"],
    names: "Pipsqueak 14,Minnow 16,Conker 16,Puddle 20,Leveret 20,Scamp 24,Otter 24",
    features: "Easy-reach brakes|Chain guard",
    description: "Light and low, with brakes made for small hands." },
];
