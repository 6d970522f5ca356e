/** The numbers that an answer covers: `from` and up to, but without, `below`. */
export type Span = { from: number; below: number };

/** Of those ids that are number ranges, which spell their edges out. A budget's ceiling spans what it adds to the one before. */
export function spansOf(ids: string[]): Span[] {
  return ids.flatMap((id) => {
    const match = /^(?:range|upto):([-+\d.e]*?)\.\.([-+\d.e]*)$/.exec(id);
    return match ? { from: Number(match[1] || -Infinity), below: Number(match[2] || Infinity) } : [];
  });
}

export function hullOf(spans: Span[]): Span {
  return { from: Math.min(...spans.map(({ from }) => from)), below: Math.max(...spans.map(({ below }) => below)) };
}

/** One of the two holds the middle of the other. The middle of "Under 30" is as low as numbers go. */
export function isAlike(a: Span, b: Span): boolean {
  return holdsMiddle(a, b) || holdsMiddle(b, a);
}

/** From 0 for the same edges to 2 for edges that have nothing in common. */
export function distance(a: Span, b: Span): number {
  return gapOf(a.from, b.from) + gapOf(a.below, b.below);
}

/** How much of `span` lies in `other`. An open end is taken to reach as far again as its edge is from zero. */
export function overlap(span: Span, other: Span): number {
  const from = span.from > -Infinity ? span.from : span.below - (Math.abs(span.below) || 1);
  const below = span.below < Infinity ? span.below : from + (Math.abs(from) || 1);
  return Math.min(below, other.below) - Math.max(from, other.from);
}

function holdsMiddle({ from, below }: Span, other: Span): boolean {
  const middle = (other.from + other.below) / 2;
  // A range that is open at both ends has no middle, and holds every other.
  return Number.isNaN(middle) || (middle >= from && (middle < below || below === Infinity));
}

function gapOf(a: number, b: number): number {
  return a === b ? 0 : Math.abs(a - b) / (Math.abs(a) + Math.abs(b)) || 1;
}
