import { Hono } from "hono";
import { z } from "zod";
import {
  compareVersions,
  forgetVersion,
  historyOf,
  nameVersion,
  restoreVersion,
  undoOrRedo,
  withdrawApproval,
} from "../usecases/history.ts";
import type { FinderRequest } from "../usecases/finder.ts";
import type { InProject } from "./appRoutes.ts";
import { aName, valid, whichFinder } from "./valid.ts";

const VERSION_ACTIONS = {
  save: nameVersion,
  restore: restoreVersion,
  approve: (request: FinderRequest, name: string) => restoreVersion(request, name, true),
  withdraw: withdrawApproval,
  delete: forgetVersion,
};

export function historyRoutes() {
  return new Hono<InProject>()
    .get("/", valid("query", whichFinder), (c) => c.json(historyOf({ path: c.var.path, ...c.req.valid("query") })))
    .post("/", valid("json", whichFinder.extend({ way: z.enum(["undo", "redo"]) })), (c) => {
      const { finder, way } = c.req.valid("json");
      undoOrRedo({ path: c.var.path, finder }, way);
      return c.json(null);
    })
    .post(
      "/versions",
      valid(
        "json",
        whichFinder.extend({ action: z.enum(["save", "restore", "approve", "withdraw", "delete"]), name: aName }),
      ),
      (c) => {
        const { finder, action, name } = c.req.valid("json");
        VERSION_ACTIONS[action]({ path: c.var.path, finder }, name);
        return c.json(null);
      },
    )
    .get(
      "/comparison",
      valid("query", whichFinder.extend({ before: aName.optional(), after: aName.optional() })),
      (c) => {
        const { finder, before, after } = c.req.valid("query");
        return c.json(compareVersions({ path: c.var.path, finder }, before, after));
      },
    );
}
