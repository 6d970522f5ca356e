import type { ZodType } from "zod";
import { InputError } from "../../core/lib/inputError.ts";
import { sum } from "../../core/lib/numbers.ts";
import { checkBytes, MAX_MEGABYTES } from "../sources/files/limits.ts";

type Listing = { files: { name: string; size: number }[] };

/**
 * Reads a line of JSON that lists some files, then the files end to end. They are held once, in memory that a job's
 * worker shares; a multipart form would be copied four times on its way there.
 */
export async function readUpload<T extends Listing>(request: Request, schema: ZodType<T>) {
  const length = Number(request.headers.get("content-length") ?? 0);
  checkBytes("This import", length, MAX_MEGABYTES);
  const body = Buffer.from(new SharedArrayBuffer(length));
  let filled = 0;
  for await (const chunk of (length > 0 && request.body) || []) {
    body.set(chunk, filled);
    filled += chunk.length;
  }

  let start = body.indexOf("\n") + 1;
  const listing = schema.safeParse(parsed(body.toString("utf8", 0, start))).data;
  if (!listing || start + sum(listing.files.map(({ size }) => size)) !== filled)
    throw new InputError("The files did not arrive whole. Drop them in again.");
  return {
    ...listing,
    files: listing.files.map(({ name, size }) => ({ name, bytes: body.subarray(start, (start += size)) })),
  };
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
