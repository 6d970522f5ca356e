import type { z } from "zod";
import { isImageAddress, isPageAddress } from "../../walk/addresses.ts";
import { type Product, safeAddress } from "../shop/product.ts";
import { InputError } from "../lib/inputError.ts";
import { sum } from "../lib/numbers.ts";
import { type AnswerLocation, locationKey } from "./textLocation.ts";
import type { CustomWording } from "./wording.ts";
import type { placedPictureSchema } from "./schemas.ts";

export type Picture = PlacedPicture["picture"];

export type PlacedPicture = z.infer<typeof placedPictureSchema>;

/** Picture files travel in the bundle, so they are small: a longest side in pixels, then sizes as data URLs. */
export const PICTURE_SIDE = 240;
export const MAX_PICTURE_BYTES = 15_000;
export const MAX_PICTURES_BYTES = 200_000;

/** No SVG, which can hold scripts. */
export const PICTURE_FILE = /^data:image\/(webp|png|jpeg);base64,([A-Za-z\d+/]+=*)$/;

/** Gives an answer a picture, or takes it away. */
export function pictured(
  { pictures = [] }: CustomWording,
  spot: AnswerLocation,
  picture?: Picture,
): Partial<CustomWording> {
  const others = pictures.filter((other) => locationKey(other.spot) !== locationKey(spot));
  const changed = picture ? [...others, { spot, picture }] : others;
  if (pictureBytes(changed) > MAX_PICTURES_BYTES) {
    throw new InputError(
      `Pictures from files may weigh ${MAX_PICTURES_BYTES / 1000} kB together, so that the finder loads quickly. Remove one, or put this one on your site and give its address.`,
    );
  }
  return { pictures: changed };
}

export function pictureBytes(pictures: PlacedPicture[]): number {
  const files = new Set(pictures.flatMap(({ picture }) => ("file" in picture ? picture.file : [])));
  return sum([...files].map(({ length }) => length));
}

/** A product that is not published lends nothing. One that is only sold out still does. */
export function lendsPicture({ status, image }: Product): boolean {
  return status === "active" && Boolean(image);
}

export function addressOf(picture: Picture, products: Product[]): string | undefined {
  if ("file" in picture) return picture.file;
  if ("address" in picture) return isPageAddress(picture.address) ? picture.address : undefined;
  const lender = products.find((product) => product.id === picture.product && lendsPicture(product));
  return safeAddress(lender?.image, isImageAddress);
}
