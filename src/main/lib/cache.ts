import { remembering } from "../../core/lib/memo.ts";

/** All that a thread keeps of a project between use cases. Each holds only its latest value, which bounds memory. */
type CacheName =
  | "caseScan"
  | "cases"
  | "catalog"
  | "companions"
  | "counts"
  | "finderState"
  | "memoryCopy"
  | "names"
  | "openFinder"
  | "passages"
  | "productSearch"
  | "replayer"
  | "shop"
  | "summariser"
  | "tableRows"
  | "trainingContext"
  | "trainingData"
  | "trims"
  | "validator"
  | "visitTallies";

const caches = new Map<CacheName, ReturnType<typeof remembering<unknown>>>();

/** The value from last time if `key` is the same, as JSON. The key must change whenever the value could. */
export function cached<Value>(name: CacheName, key: unknown, make: () => Value): Value {
  const cache = caches.get(name) ?? remembering();
  caches.set(name, cache);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- each name is used in one place, with one type
  return cache(key, make) as Value;
}
