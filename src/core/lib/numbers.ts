export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

export function range(length: number): number[] {
  // Several times faster than Array.from.
  const numbers: number[] = [];
  for (let number = 0; number + 1 <= length; number++) numbers.push(number);
  return numbers;
}

/** The first of the greatest. */
export function indexOfMax(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) if (values[index] > values[best]) best = index;
  return best;
}

/** `target += factor * source` */
export function addScaled(target: Float64Array, source: Float64Array, factor: number): void {
  for (let index = 0; index < target.length; index++) target[index] += factor * source[index];
}

export function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += a[index] * b[index];
  return total;
}

/** Scales in place to a sum of one. */
export function normalise(values: Float64Array): Float64Array {
  const scale = 1 / sum(values);
  for (let index = 0; index < values.length; index++) values[index] *= scale;
  return values;
}

export function zeros(rows: number, length: number): Float64Array[] {
  return Array.from({ length: rows }, () => new Float64Array(length));
}

export function mean(values: number[]): number {
  return sum(values) / values.length;
}

/** In standard deviations from the mean; all zero where the values do not differ. */
export function standardised(values: Float64Array): Float64Array {
  const middle = sum(values) / values.length;
  const centred = values.map((value) => value - middle);
  const deviation = Math.sqrt(dot(centred, centred) / values.length);
  // Equal values may differ from their mean by rounding.
  return centred.map((value) => (deviation > 1e-9 * Math.abs(middle) ? value / deviation : 0));
}
