import { type OutlineStep, stepsBelow } from "../../../core/publish/outline.ts";
import { counted } from "../../../core/lib/text.ts";
import { type Drawing, flowchartSvg } from "./flowchartSvg.ts";

export const MOST_DRAWN = 5000;
/** What the canvas of every common browser can hold. */
const PNG_LIMITS = { side: 32_000, pixels: 100_000_000 };
const SHARPEST = 2;

export function draw(outline: OutlineStep, heading: Parameters<typeof flowchartSvg>[1]): Drawing {
  const steps = stepsBelow(outline).length;
  if (steps > MOST_DRAWN)
    throw new Error(
      `A picture holds up to ${counted(MOST_DRAWN, "step")}, and this has ${steps.toLocaleString("en")}. Select a step and save its branch.`,
    );
  const context = contextOf(new OffscreenCanvas(1, 1));
  return flowchartSvg(outline, heading, (text, font) => {
    context.font = font;
    return context.measureText(text).width;
  });
}

/** Never smaller than drawn, since its text could not be read. */
export async function pngOf({ svg, width, height }: Drawing): Promise<Blob> {
  const scale = Math.min(
    SHARPEST,
    PNG_LIMITS.side / Math.max(width, height),
    Math.sqrt(PNG_LIMITS.pixels / (width * height)),
  );
  if (scale < 1)
    throw new Error(
      "This flowchart is too large for a PNG that could be read. Save it as SVG, or select a step and save its branch.",
    );
  const image = new Image();
  // The page's security policy admits data: pictures, and no blob: ones.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  contextOf(canvas).drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}

function contextOf(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser could not draw the picture.");
  return context;
}
