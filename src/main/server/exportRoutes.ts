import { Hono } from "hono";
import { z } from "zod";
import { TARGETS } from "../../core/publish/export/targets.ts";
import { approveColumns } from "../usecases/approval.ts";
import { rememberExportChoice, setShopAddress } from "../usecases/exportChoice.ts";
import type { FinderRequest } from "../usecases/finder.ts";
import type { AppServices } from "./appRoutes.ts";
import { type InProject, whichFinder, withBody, withQuery } from "./valid.ts";
import { asking } from "../jobs/jobs.ts";
import { resolveFolder } from "../usecases/workspace.ts";

const target = z.enum(TARGETS);
const address = z.string().max(2000).optional();
const whichVersion = whichFinder.extend({ version: z.string().min(1).optional() });

const choice = whichFinder.extend({ to: target.optional(), hostedAt: address, shopAddress: address });
const approval = z.object({ columns: z.array(z.string().max(2000)).max(1000), approved: z.boolean() });
const destination = whichVersion.extend({ to: target, folder: z.string().trim().min(1) });

export function exportRoutes({ jobs, workspace }: AppServices) {
  function choose({ shopAddress, to, hostedAt, ...request }: FinderRequest & z.infer<typeof choice>) {
    if (shopAddress !== undefined) setShopAddress(request, shopAddress);
    rememberExportChoice(request, { to, hostedAt });
    return workspace.exportChoice(request);
  }
  async function write(request: FinderRequest & z.infer<typeof destination>) {
    const folder = resolveFolder(request.path, request.folder);
    // The address on screen holds for an older version too.
    const { id, shopAddress } = workspace.exportChoice(request);
    const done = await jobs.run("export", { ...request, folder, shopAddress }, "publishing");
    if (done) workspace.setExportFolder(request.path, id, request.to, request.folder);
    return done?.result;
  }
  return new Hono<InProject>()
    .get("/choice", ...withQuery(whichFinder, (request) => workspace.exportChoice(request)))
    .put("/choice", ...withBody(choice, choose))
    .get("/contents", ...withQuery(whichVersion, asking(jobs, "publishing")("exportContents")))
    .post("/approval", ...withBody(approval, approveColumns))
    .post("/", ...withBody(destination, write));
}
