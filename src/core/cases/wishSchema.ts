import { z } from "zod";
import type { Wish } from "../shop/wish.ts";

/** Apart from wish.ts, which the app's page loads. */
export const wishSchema = z.toZod<Wish>()(
  z.object({
    feature: z.string(),
    values: z.array(z.string()).min(1).optional(),
    from: z.number().optional(),
    to: z.number().optional(),
  }),
);
