import { addPart, missingAt, missingOf, type Part, SAMPLED, type Served } from "../walk/parts.ts";
import { walk } from "../walk/walk.ts";
import { runScript } from "./loadBundle.ts";
import type { Destination, WidgetState } from "./state.ts";

/** Adds these parts to a large finder, or else all that make it whole. Says whether they could be had. */
export async function load(bundle: Served, wanted?: number[]): Promise<boolean> {
  const files = bundle.parts?.files ?? [];
  await Promise.all(
    missingOf(bundle, wanted).map(async (number) => {
      const part = await partAt(files[number]);
      if (!part || !files[number]) return;
      addPart(bundle, part);
      files[number] = "";
    }),
  );
  return missingOf(bundle, wanted).length === 0;
}

async function partAt(address: string): Promise<Part | undefined> {
  const packed = () => globalThis.Asktree?.packedParts?.[address];
  if (packed()) return packed();
  const script: HTMLElement & { finder?: Part } = await runScript(address);
  return script.finder ?? packed();
}

/** Loads the parts for where the shopper is going. With each, `find` may see that the way goes on. */
export async function reach(bundle: Served, find: () => Destination): Promise<boolean> {
  const { replies, words } = find();
  // Typed words rank every product.
  const missing = words ? missingOf(bundle) : missingAt(bundle, replies);
  return missing.length === 0 || ((await load(bundle, missing)) && reach(bundle, find));
}

/** Loads what the `top` products need, and the one after. A fork has only a few; "Not sure" is the reply that needs all. */
export async function widen({ bundle, replies, words, position, missing }: WidgetState, top: number): Promise<boolean> {
  if (top + missing.size < SAMPLED) return true;
  const isLoaded = await reach(bundle, () => ({ replies: [...replies, null], words }));
  position.offers = walk(bundle, replies).offers;
  return isLoaded;
}

/** The finder fades if the shopper has to wait. */
export async function waiting(root: ShadowRoot, loading: Promise<boolean>): Promise<boolean> {
  const fading = root
    .querySelector(".finder")
    ?.animate({ opacity: 0.5 }, { delay: 300, duration: 200, fill: "forwards" });
  return loading.finally(() => fading?.cancel());
}

/** Where every answer needs the same part, it is fetched as the shopper comes near. */
export function lookAhead(bundle: Served): void {
  if (!bundle.parts?.start.next) void load(bundle);
}
