import { addScaled, dot } from "./numbers.ts";

/** Squares of less than this would lose their digits. */
const NEGLIGIBLE = 1e-100;

/**
 * Solves (A + shift I) x = b for any b and any shift above zero, where A is a Gram matrix. Householder's reflections
 * make A tridiagonal once, in a sixth of the time that its eigenvectors would take. `rows` has A's lower triangle, and
 * is overwritten.
 */
export function shiftedSolver(rows: Float64Array[]): (b: Float64Array) => (shift: number) => Float64Array {
  const size = rows.length;
  const beside = new Float64Array(size);
  const mirrors: Float64Array[] = [];
  for (let row = size - 1; row > 0; row--) {
    const mirror = rows[row].subarray(0, row);
    const length = Math.sqrt(dot(mirror, mirror));
    if (length < NEGLIGIBLE) continue;
    beside[row] = mirror[row - 1] > 0 ? -length : length;
    mirror[row - 1] -= beside[row];
    const scale = Math.sqrt(2 / dot(mirror, mirror));
    for (let at = 0; at < row; at++) mirror[at] *= scale;
    reflectMatrix(rows, mirror);
    mirrors.push(mirror);
  }
  const back = mirrors.toReversed();

  return (b) => {
    const along = reflected(b.slice(), mirrors);
    return (shift) => {
      const [x, pivots] = [along.slice(), new Float64Array(size)];
      for (let row = 0; row < size; row++) {
        const factor = row > 0 ? beside[row] / pivots[row - 1] : 0;
        pivots[row] = rows[row][row] + shift - factor * beside[row];
        if (row > 0) x[row] -= factor * x[row - 1];
      }
      for (let row = size - 1; row >= 0; row--)
        x[row] = (x[row] - (row + 1 < size ? beside[row + 1] * x[row + 1] : 0)) / pivots[row];
      return reflected(x, back);
    };
  };
}

/** In place. A mirror m, whose square is 2, stands for I − m mᵀ on as many places as it has. */
function reflected(vector: Float64Array, mirrors: Float64Array[]): Float64Array {
  for (const mirror of mirrors) {
    const part = dot(mirror, vector);
    for (let at = 0; at < mirror.length; at++) vector[at] -= part * mirror[at];
  }
  return vector;
}

function reflectMatrix(rows: Float64Array[], mirror: Float64Array): void {
  const image = new Float64Array(mirror.length);
  for (let row = 0; row < mirror.length; row++) {
    const [cells, own] = [rows[row], mirror[row]];
    let total = cells[row] * own;
    for (let at = 0; at < row; at++) {
      total += cells[at] * mirror[at];
      image[at] += cells[at] * own;
    }
    image[row] += total;
  }
  addScaled(image, mirror, -dot(mirror, image) / 2);
  for (let row = 0; row < mirror.length; row++) {
    const [cells, own, other] = [rows[row], mirror[row], image[row]];
    for (let at = 0; at <= row; at++) cells[at] -= own * image[at] + other * mirror[at];
  }
}
