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
import { aName, bodyOf, queryOf, valid, whichFinder } from "./valid.ts";

const VERSION_ACTIONS = {
  save: nameVersion,
  restore: restoreVersion,
  approve: (request: FinderRequest, name: string) => restoreVersion(request, name, true),
  withdraw: withdrawApproval,
  delete: forgetVersion,
};

export function historyRoutes() {
  return new Hono<InProject>()
    .get("/", valid("query", whichFinder), (c) => c.json(historyOf(queryOf(c))))
    .post("/", valid("json", whichFinder.extend({ way: z.enum(["undo", "redo"]) })), (c) => {
      const { way, ...request } = bodyOf(c);
      undoOrRedo(request, way);
      return c.json(null);
    })
    .post(
      "/versions",
      valid(
        "json",
        whichFinder.extend({ action: z.enum(["save", "restore", "approve", "withdraw", "delete"]), name: aName }),
      ),
      (c) => {
        const { action, name, ...request } = bodyOf(c);
        VERSION_ACTIONS[action](request, name);
        return c.json(null);
      },
    )
    .get(
      "/comparison",
      valid("query", whichFinder.extend({ before: aName.optional(), after: aName.optional() })),
      (c) => {
        const { before, after, ...request } = queryOf(c);
        return c.json(compareVersions(request, before, after));
      },
    );
}
