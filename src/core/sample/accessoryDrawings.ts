import { type Colours, INK, line, ring, solid } from "./drawing.ts";

export const ACCESSORY_DRAWINGS = {
  Helmet: ({ paint, shade }) =>
    line(INK, 1.8, "M35,40L46,54,58,40M46,54q2,5,8,4") +
    solid(shade, "M22,37l4,7,46-4,8-2-8-4z") +
    solid(paint, "M21,38C20,10,66,5,73,36Q46,36,21,39z") +
    line(shade, 3, "M29,30q2-6,8-9M42,29q1-5,5-9M55,29q0-4,2-7"),
  Lock: ({ paint, shade }) =>
    line(INK, 5.5, "M35,48V26a13,13,0,0,1,26,0V48") +
    line(paint, 12, "M31,52H65") +
    line(shade, 2, "M35,47V57M61,47V57") +
    line("#fff", 2, `${ring(48, 51, 1)}v5`),
  Light: ({ paint, shade }) =>
    solid("#fff", "M58,26L84,15V53L58,42z") +
    line(INK, 3, `M38,42v4${ring(38, 53, 6)}`) +
    line(INK, 3, "M32,24h7") +
    solid(paint, "M26,25H54V43H26a9,9,0,0,1,0-18") +
    solid(shade, "M51,23h7V45H51z") +
    line("#fb2", 2.4, "M60,27V41M67,27l8-4M68,34h10M67,41l8,4"),
  Pannier: ({ paint, shade }) =>
    line(INK, 2.4, "M40,19c0-9,16-9,16,0") +
    solid(paint, "M28,22H68L65,55q-.5,5-5,5H36q-4.5,0-5-5z") +
    solid(shade, "M30,18H66q3,0,3,3V31q0,4-4,4H31q-4,0-4-4V21q0-3,3-3") +
    line(INK, 3, "M38,29V41M58,29V41") +
    line("#fff", 2.4, "M43,51H53"),
  Pump: ({ paint }) =>
    line(INK, 1.6, "M48,56C70,60,58,26,68,26q5,0,5,12") +
    line("#99a", 2, "M45,12V24") +
    line(paint, 7, "M45,25V56") +
    line(INK, 3.4, "M35,11H55M34,60H56M73,38v4") +
    `<path fill='#fff' stroke='${INK}' stroke-width='1.5' d='${ring(45, 47, 5.5)}m0,6l2-3'/>`,
} satisfies Record<string, (colours: Colours) => string>;
