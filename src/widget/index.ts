// The element as the app imports it: with every extra, so that it loads none.
import "./script.ts";

const extras = Object.entries(import.meta.glob("./*.extra.ts", { eager: true }));
globalThis.Asktree = Object.fromEntries(extras.map(([file, extra]) => [file.slice(2, -".extra.ts".length), extra]));
