import { type Colours, INK, line, ring, solid } from "./drawing.ts";

type Parts = {
  readonly wheels: readonly [rearX: number, frontX: number, radius: number];
  readonly tyre: number;
  readonly rim?: string;
  readonly rimDepth?: number;
  readonly crankX: number;
  readonly frame: string;
  /** Seat post, bars, racks and other thin dark metal. */
  readonly fittings: string;
  readonly saddle: string;
};

function bike({ paint }: Colours, parts: Parts): string {
  const [rearX, frontX, radius] = parts.wheels;
  const axleY = 60 - radius;
  const wheels = (size: number) => ring(rearX, axleY, size) + ring(frontX, axleY, size);
  const { rim = "#bbc", rimDepth = 2 } = parts;
  const rims = wheels(radius + 1 - (parts.tyre + rimDepth) / 2);
  const crankY = Math.min(axleY + 3, 52);
  const crank = `${ring(parts.crankX, crankY, 2.5)}m0,2.5l3,5h2`;
  return [
    `<path fill='#fff8' stroke='${rim}' stroke-width='${rimDepth}' d='${rims}'/>`,
    line(INK, parts.tyre, wheels(radius)),
    line(paint, 2.4, parts.frame),
    line(INK, 1.5, parts.fittings + crank + wheels(0.7)),
    line(INK, 2.6, parts.saddle),
  ].join("");
}

const ROAD: Parts = {
  wheels: [24, 72, 15],
  tyre: 1.5,
  crankX: 44,
  frame: "M37,24L24,45l20,3L36,22m1,3l28-2L44,48M64,21l4,15,4,9",
  fittings: "M36,21l-1-4M64,20l-.5-2H72c5,0,5,8-2,8",
  saddle: "M31,16l8,.5",
};
const GRAVEL: Parts = { ...ROAD, tyre: 2.5, rim: "#c96" };
const CITY: Parts = {
  ...ROAD,
  tyre: 2,
  frame: "M38,30L24,45l20,3L37,26M44,48C54,46,56,34,65,27M63,21l5,16,4,8",
  fittings: "M37,25l-2-5M63,20l-1-5q-1-3-8-1M24,45L18,27m-5,0H33",
  saddle: "M31,19q3,1,8,0",
};
const HYBRID: Parts = { ...ROAD, tyre: 2, fittings: "M36,21l-1-3M64,20l-1-3,3-2H60", saddle: "M31,17l8,.5" };
const MOUNTAIN: Parts = {
  wheels: [23, 74, 15],
  tyre: 3.8,
  crankX: 43,
  frame: "M38,32L23,45l20,3L37,29m1,4L63,22,43,48M62,20l2,5",
  fittings: "M37,28l-3-9M62,19l-1-2,3-2H58M64,25l4,8",
  saddle: "M30,18l8,.5M68,33l6,12",
};
const FOLDING: Parts = {
  wheels: [26, 70, 9],
  tyre: 2.2,
  crankX: 44,
  frame: "M41,41L26,51l18,1L40,36m1,6q12-4,25-5m-1-3l5,17",
  fittings: "M40,35L35,19M65,33L62,15H58",
  saddle: "M31,18l8,.5M53,37l1,4",
};
const CARGO: Parts = {
  wheels: [18, 81, 11],
  tyre: 2.4,
  crankX: 34,
  frame: "M29,35L18,49l16,3L28,31m6,21L46,34M45,27l3,25M34,52H64L78,35l3,14",
  fittings: "M28,30l-2-6M45,26l-1-7H38",
  saddle: "M22,23l8,.5",
};
const KIDS: Parts = {
  wheels: [31, 65, 10],
  tyre: 3,
  rim: "#fff",
  crankX: 45,
  frame: "M42,41L31,50l14,2L41,38m1,5l18-8L45,52M59,32l6,18",
  fittings: "M41,37l-1-4M59,31l-1-6H53M29,48L23,20",
  saddle: "M37,32l6,.5",
};

const battery = (path: string) => line(INK, 4.5, path) + solid("#fb2", "M85,7l-5,7h3l-1,5,5-7H84z");
const cargoBox = ({ shade }: Colours) => solid("#d9a66c", "M49,32H76L64,49H51z") + line(shade, 2.4, "M48,32H76");
const shock = line("#eb3", 3, "M41,39l6-7");

export const BIKE_DRAWINGS = {
  city: (colours) => bike(colours, CITY) + solid("#c95", "M65,17H79l-2,9H68z") + line("#fff8", 1, "M68,20h8M69,23h6"),
  hybrid: (colours) => bike(colours, HYBRID),
  endurance: (colours) => line(colours.shade, 3.4, "M49,38l4-5") + bike(colours, ROAD),
  race: (colours) => bike(colours, { ...ROAD, rim: "#556", rimDepth: 4.5 }),
  gravel: (colours) => bike(colours, GRAVEL) + solid(colours.shade, "M40,27l19-1-5,6H42z"),
  touring: (colours) =>
    bike(colours, GRAVEL) + solid(colours.shade, "M14,28H30l-1,12q0,2-2,2H17q-2,0-2-2zM72,31h9v9H73z"),
  hardtail: (colours) => bike(colours, MOUNTAIN),
  fullSuspension: (colours) => shock + bike(colours, { ...MOUNTAIN, rim: "#c96" }),
  electricMountain: (colours) => bike(colours, MOUNTAIN) + battery("M48,41l9-11"),
  electric: (colours) => bike(colours, { ...CITY, tyre: 2.8 }) + battery("M16,24H28"),
  folding: (colours) => bike(colours, FOLDING),
  electricFolding: (colours) => bike(colours, FOLDING) + battery("M35,28l2,7"),
  cargo: (colours) => bike(colours, CARGO) + cargoBox(colours),
  electricCargo: (colours) => bike(colours, CARGO) + cargoBox(colours) + battery("M37,45l4-6"),
  kids: (colours) => bike(colours, KIDS) + solid("#fb2", "M23,19l-10,6,11,2z"),
} satisfies Record<string, (colours: Colours) => string>;
