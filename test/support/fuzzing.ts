import * as fc from "fast-check";

/** `FUZZ=50 npx vitest run test/guard` runs fifty times as long, from another seed. */
const LONGER = Number(process.env.FUZZ ?? 1);

export const runs = (count) => ({ numRuns: count * LONGER, seed: LONGER, endOnFailure: LONGER > 1 });
export const PATIENCE = 90_000 * LONGER;

const ODD_VALUES = [undefined, null, -1, 0, 1, 2, 0.5, 1e9, "", "x", "__proto__", "length", true, [], [0], [[]], {}];

function pathsIn(value, path = []) {
  const keys = typeof value === "object" && value ? Object.keys(value) : [];
  // One of a long list of numbers is as good as the next.
  const some = typeof value?.[0] === "number" ? keys.slice(0, 3) : keys;
  return some.flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])]);
}

/** Copies of some JSON with one value, or a few, gone or changed. */
export function mangled(whole) {
  const plain = JSON.stringify(whole);
  const paths = pathsIn(JSON.parse(plain));
  const change = fc.tuple(fc.noBias(fc.constantFrom(...paths)), fc.constantFrom(...ODD_VALUES));
  return fc.array(change, { minLength: 1, maxLength: 2 }).map((changes) => {
    const copy = JSON.parse(plain);
    for (const [path, value] of changes) {
      const parent = path.slice(0, -1).reduce((within, key) => within?.[key], copy);
      if (typeof parent === "object" && parent) parent[path.at(-1)] = structuredClone(value);
    }
    return { changes, json: JSON.stringify(copy), [fc.toStringMethod]: () => JSON.stringify(changes) };
  });
}
