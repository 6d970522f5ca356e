import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { Hono } from "hono";
import { z } from "zod";
import { TARGETS } from "../../core/export/targets.ts";
import { InputError } from "../../core/inputError.ts";
import { exportChoice, rememberExportChoice, setShopAddress } from "../usecases/exportChoice.ts";
import type { InProject, Services } from "./appRoutes.ts";
import { valid, whichFinder } from "./valid.ts";

const target = z.enum(TARGETS);
const address = z.string().max(2000).optional();
const whichVersion = whichFinder.extend({ version: z.string().min(1).optional() });

// An export's companions rest on the shop's history, which the cases' worker keeps loaded.
export function exportRoutes({ jobs }: Services) {
  return new Hono<InProject>()
    .get("/choice", valid("query", whichFinder), (c) =>
      c.json(exportChoice({ path: c.var.path, ...c.req.valid("query") })),
    )
    .put(
      "/choice",
      valid("json", whichFinder.extend({ to: target.optional(), hostedAt: address, shopAddress: address })),
      (c) => {
        const { finder, shopAddress, ...choice } = c.req.valid("json");
        const request = { path: c.var.path, finder };
        if (shopAddress !== undefined) setShopAddress(request, shopAddress);
        rememberExportChoice(request, choice);
        return c.json(exportChoice(request));
      },
    )
    .get("/contents", valid("query", whichVersion), async (c) =>
      c.json(await jobs.ask("cases", "exportContents", { path: c.var.path, ...c.req.valid("query") })),
    )
    .post("/", valid("json", whichVersion.extend({ to: target, folder: z.string().trim().min(1) })), async (c) => {
      const request = { path: c.var.path, ...c.req.valid("json") };
      const folder = resolve(dirname(request.path), request.folder.replace(/^~(?=$|[/\\])/, homedir));
      // The address on screen holds for an older version too.
      const { shopAddress } = exportChoice(request);
      const done = await jobs.run("export", { ...request, folder, shopAddress }, "cases");
      try {
        if (done) rememberExportChoice(request, { to: request.to, folders: { [request.to]: request.folder } });
      } catch (error) {
        // The export is made, though a read-only or busy project cannot note where it went.
        if (!(error instanceof InputError)) throw error;
      }
      return c.json(done && done.result);
    });
}
