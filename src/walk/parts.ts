import type { Bundle } from "./bundle.ts";

/**
 * What a data file gives. With `rest`, it is only the opening of a large finder: good for drawing the first screen,
 * with its own numbering of the few products on it. `rest` is the address of the file that holds the whole.
 */
export type Served = Bundle & { rest?: string };
