import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";
import { InputError } from "../../core/inputError.ts";
import { MAX_MEGABYTES } from "../import/limits.ts";
import type { InProject, Services } from "./appRoutes.ts";
import { valid } from "./valid.ts";

const upload = z.instanceof(File);

const uploadLimit = bodyLimit({
  maxSize: MAX_MEGABYTES * 1e6,
  onError: () => {
    throw new InputError(`These files are over the limit of ${MAX_MEGABYTES} MB for one import.`);
  },
});

export function importRoutes({ jobs }: Services) {
  return new Hono<InProject>().post(
    "/",
    uploadLimit,
    valid("form", z.object({ files: z.union([upload, z.array(upload)]) })),
    async (c) => {
      const uploads = [c.req.valid("form").files].flat();
      const files = await Promise.all(uploads.map(async (file) => ({ name: file.name, bytes: await file.bytes() })));
      return c.json(await jobs.run("import", { path: c.var.path, files }));
    },
  );
}
