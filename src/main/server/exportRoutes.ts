import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { Hono } from "hono";
import { z } from "zod";
import { TARGETS } from "../../core/publish/export/targets.ts";
import { exportChoice, rememberExportChoice, setShopAddress } from "../usecases/exportChoice.ts";
import type { FinderRequest } from "../usecases/finder.ts";
import type { InProject, Services } from "./appRoutes.ts";
import { bodyOf, queryOf, valid, whichFinder } from "./valid.ts";

const target = z.enum(TARGETS);
const address = z.string().max(2000).optional();
const whichVersion = whichFinder.extend({ version: z.string().min(1).optional() });

// An export's companions rest on the shop's history, which the cases' worker keeps loaded.
export function exportRoutes({ jobs, preferences }: Services) {
  function choiceOf(request: FinderRequest) {
    const choice = exportChoice(request);
    return { ...choice, folders: preferences.exportFolders(request.path, choice.id) };
  }

  return new Hono<InProject>()
    .get("/choice", valid("query", whichFinder), (c) => c.json(choiceOf(queryOf(c))))
    .put(
      "/choice",
      valid("json", whichFinder.extend({ to: target.optional(), hostedAt: address, shopAddress: address })),
      (c) => {
        const { finder, shopAddress, ...choice } = c.req.valid("json");
        const request = { path: c.var.path, finder };
        if (shopAddress !== undefined) setShopAddress(request, shopAddress);
        rememberExportChoice(request, choice);
        return c.json(choiceOf(request));
      },
    )
    .get("/contents", valid("query", whichVersion), async (c) =>
      c.json(await jobs.ask("cases", "exportContents", queryOf(c))),
    )
    .post("/", valid("json", whichVersion.extend({ to: target, folder: z.string().trim().min(1) })), async (c) => {
      const request = bodyOf(c);
      const folder = resolve(dirname(request.path), request.folder.replace(/^~(?=$|[/\\])/, homedir));
      // The address on screen holds for an older version too.
      const { id, shopAddress } = exportChoice(request);
      const done = await jobs.run("export", { ...request, folder, shopAddress }, "cases");
      if (done) preferences.setExportFolder(request.path, id, request.to, request.folder);
      return c.json(done && done.result);
    });
}
