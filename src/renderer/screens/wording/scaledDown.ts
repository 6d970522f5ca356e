import { MAX_PICTURE_BYTES, PICTURE_SIDE } from "../../../core/finder/pictures.ts";

export const MAX_FILE_MEGABYTES = 20;
const QUALITY = 0.75;
const SHRINK = 0.85;

/** A picture file as a data URL that is light enough for a bundle. Drawing it anew also drops a photo's place and date. */
export async function scaledDown(file: File): Promise<string> {
  if (file.size > MAX_FILE_MEGABYTES * 1e6)
    throw new Error(`${file.name} is over the limit of ${MAX_FILE_MEGABYTES} MB.`);
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that Asktree can read. Save it as JPEG, PNG or WebP.`);
  });
  const canvas = document.createElement("canvas");
  for (let scale = Math.min(1, PICTURE_SIDE / Math.max(picture.width, picture.height)); ; scale *= SHRINK) {
    [canvas.width, canvas.height] = [picture.width, picture.height].map((side) =>
      Math.max(1, Math.round(side * scale)),
    );
    const context = canvas.getContext("2d");
    if (context) context.imageSmoothingQuality = "high";
    context?.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const scaled = canvas.toDataURL("image/webp", QUALITY);
    if (scaled.length <= MAX_PICTURE_BYTES) return scaled;
  }
}
