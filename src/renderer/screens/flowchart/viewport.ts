import { CARD } from "./layout.ts";

/** A point of the chart shows at `zoom * point + (x, y)`. */
export type Viewport = { x: number; y: number; zoom: number };
export type CanvasSize = { width: number; height: number };
type Point = { x: number; y: number };
type Card = Point & { height: number };

/** Below `readable` a card's small print is too small; below `names` it shows its answer alone. */
export const ZOOM = { least: 0.2, names: 0.5, readable: 0.75, most: 1.6 };
const MARGIN = 20;
/** The minimap's drawing, and the room that its frame takes in the bottom left corner. */
export const MINIMAP = { width: 96, height: 132, frame: 24 };

export function boundsOf(cards: readonly Card[]) {
  const [across, down] = [cards.map(({ x }) => x), cards.map(({ y }) => y)];
  const [x, y] = [Math.min(...across), Math.min(...down)];
  return {
    x,
    y,
    width: Math.max(...across) + CARD.width - x,
    height: Math.max(...cards.map((card) => card.y + card.height)) - y,
  };
}

/** Whether the card's middle shows. */
export function inView({ x, y, zoom }: Viewport, canvas: CanvasSize, card: Card): boolean {
  const [across, down] = [x + zoom * (card.x + CARD.width / 2), y + zoom * (card.y + card.height / 2)];
  return across > 0 && across < canvas.width && down > 0 && down < canvas.height;
}

/** Pans as little as it takes to show the cards clear of the minimap, or to centre them if they are too many. */
export function reveal({ x, y, zoom }: Viewport, canvas: CanvasSize, cards: readonly Card[]): Viewport {
  const bounds = boundsOf(cards);
  const pan = (offset: number, start: number, size: number, space: number, taken = 0) => {
    const least = MARGIN + taken - zoom * start;
    const most = space - MARGIN - zoom * (start + size);
    return least > most ? (least + most) / 2 : Math.min(most, Math.max(least, offset));
  };
  const down = pan(y, bounds.y, bounds.height, canvas.height);
  const low = down + zoom * (bounds.y + bounds.height) > canvas.height - MINIMAP.height - MINIMAP.frame;
  return { x: pan(x, bounds.x, bounds.width, canvas.width, low ? MINIMAP.width + MINIMAP.frame : 0), y: down, zoom };
}

/** Centres the cards, as large as they fit but no smaller than `least`. */
export function fit(canvas: CanvasSize, cards: readonly Card[], least: number): Viewport {
  const { x, y, width, height } = boundsOf(cards);
  const fitting = Math.min(1, (canvas.width - 2 * MARGIN) / width, (canvas.height - 2 * MARGIN) / height);
  const zoom = Math.max(least, fitting);
  return { x: canvas.width / 2 - zoom * (x + width / 2), y: canvas.height / 2 - zoom * (y + height / 2), zoom };
}

/** Keeps a card still on the screen while the layout moves it. */
export function follow({ x, y, zoom }: Viewport, from: Point, to: Point): Viewport {
  return { x: x + zoom * (from.x - to.x), y: y + zoom * (from.y - to.y), zoom };
}
