import type { BIKE_DRAWINGS } from "./bikeDrawings.ts";

export type BikeStyle = keyof typeof BIKE_DRAWINGS;

export const BIKE_TYPES = { pedal: "Bikes", electric: "Electric bikes", kids: "Kids' bikes" };

export type BikeRange = {
  readonly style: BikeStyle;
  readonly prices: readonly [lowest: number, highest: number];
  /** Of the cheapest; dearer bikes are lighter and have more gears. */
  readonly spec: readonly [kilos: number, gears: number];
  readonly frames: readonly [cheaper: string, dearer: string];
  /** Every bike has the first; dearer ones have more. */
  readonly features: string;
};

// A table reads better in rows.
// prettier-ignore
export const BIKE_RANGES: readonly BikeRange[] = [
  { style: "city", prices: [380, 1150], spec: [16.5, 3], frames: ["Steel", "Aluminium"],
    features: "Basket|Rack|Mudguards|Lights" },
  { style: "hybrid", prices: [450, 1400], spec: [12.5, 7], frames: ["Aluminium", "Aluminium"],
    features: "Mudguards|Disc brakes|Belt drive" },
  { style: "endurance", prices: [800, 3600], spec: [10.2, 16], frames: ["Aluminium", "Carbon"],
    features: "Drop bars|Disc brakes" },
  { style: "race", prices: [900, 4400], spec: [9, 18], frames: ["Aluminium", "Carbon"],
    features: "Drop bars|Aero wheels|Disc brakes" },
  { style: "gravel", prices: [750, 3200], spec: [11.4, 9], frames: ["Aluminium", "Carbon"],
    features: "Drop bars|Disc brakes|Tubeless" },
  { style: "touring", prices: [900, 2700], spec: [15, 24], frames: ["Steel", "Steel"],
    features: "Rack|Drop bars|Mudguards|Lights" },
  { style: "hardtail", prices: [550, 2200], spec: [14.4, 9], frames: ["Aluminium", "Aluminium"],
    features: "Suspension fork|Disc brakes|Dropper post" },
  { style: "fullSuspension", prices: [1300, 4400], spec: [15.8, 10], frames: ["Aluminium", "Carbon"],
    features: "Full suspension|Disc brakes|Dropper post" },
  { style: "electricMountain", prices: [2300, 4600], spec: [24, 10], frames: ["Aluminium", "Carbon"],
    features: "Suspension fork|Disc brakes|Dropper post" },
  { style: "electric", prices: [1100, 3400], spec: [24.5, 7], frames: ["Aluminium", "Aluminium"],
    features: "Rack|Lights|Mudguards|Belt drive" },
  { style: "folding", prices: [420, 1500], spec: [13, 3], frames: ["Steel", "Aluminium"],
    features: "Folds|Mudguards|Rack" },
  { style: "electricFolding", prices: [1200, 2500], spec: [18.5, 4], frames: ["Aluminium", "Aluminium"],
    features: "Folds|Lights|Mudguards" },
  { style: "cargo", prices: [1300, 2400], spec: [33, 7], frames: ["Steel", "Aluminium"],
    features: "Child seats|Mudguards|Rain cover" },
  { style: "electricCargo", prices: [2500, 4800], spec: [42, 8], frames: ["Steel", "Aluminium"],
    features: "Child seats|Lights|Rain cover" },
  { style: "kids", prices: [190, 560], spec: [8.6, 1], frames: ["Steel", "Aluminium"],
    features: "Easy-reach brakes|Chain guard" },
];
