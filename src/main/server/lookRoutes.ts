import { Hono } from "hono";
import { z, type ZodType } from "zod";
import { checkedCss, fontFamily, hexColour, MAX_RADIUS, MOST_IN_SET } from "../../core/finder/appearance.ts";
import { secureAddress, shopRoot } from "../../core/lib/addresses.ts";
import { MAX_WORDING } from "../../core/finder/wording.ts";
import { LAYOUTS } from "../../walk/look.ts";
import { changeExtras, changeLook, readAppearance } from "../usecases/look.ts";
import { asShown, type InProject, whichFinder, withBody, withQuery } from "./valid.ts";
import { extrasSchema } from "../../core/finder/schemas.ts";

const MAX_ADDRESS = 2000;
const MAX_LISTED = 30;

/** JSON has no `undefined`, so `null` asks for the default. */
const resettable = <Schema extends ZodType>(schema: Schema) =>
  schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();

const address = z.string().trim().max(MAX_ADDRESS);
const short = z.string().trim().max(MAX_WORDING);
const colour = resettable(short.transform(hexColour));

export const typedAddress = address.transform(secureAddress);

const look = z.object({
  accent: colour,
  background: colour,
  text: colour,
  font: resettable(short.transform(fontFamily)),
  radius: resettable(z.int().min(0).max(MAX_RADIUS)),
  layout: resettable(z.enum(LAYOUTS)),
  openingScreen: resettable(z.boolean()),
  pictureCards: resettable(z.boolean()),
  swatches: resettable(z.boolean()),
  ownCss: resettable(z.string().transform(checkedCss)),
});

const extras = extrasSchema.extend({
  shopAddress: resettable(address.transform(shopRoot)),
  compareOn: resettable(z.array(short).max(MAX_LISTED)),
  set: resettable(z.array(short).max(MOST_IN_SET)),
  email: resettable(
    z.object({
      action: typedAddress,
      emailField: short.min(1),
      answersField: short.min(1).optional(),
      linkField: short.min(1).optional(),
      hidden: z
        .array(z.tuple([short.min(1), short]))
        .max(MAX_LISTED)
        .optional(),
      when: z.enum(["before", "after"]).optional(),
      code: short.min(1).optional(),
      fields: z.record(z.string(), short.min(1)).optional(),
    }),
  ),
});

export function lookRoutes() {
  const extrasEdit = whichFinder.extend({ extras, ...asShown });
  return new Hono<InProject>()
    .get("/", ...withQuery(whichFinder, readAppearance))
    .post("/", ...withBody(whichFinder.extend({ look }), (given) => changeLook(given, given.look)))
    .post("/extras", ...withBody(extrasEdit, (given) => changeExtras(given, given.extras, given.was)));
}
