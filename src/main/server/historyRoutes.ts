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
import { aName, type InProject, whichFinder, withBody, withQuery } from "./valid.ts";

const VERSION_ACTIONS = {
  save: nameVersion,
  restore: restoreVersion,
  approve: (request: FinderRequest, name: string) => restoreVersion(request, name, true),
  withdraw: withdrawApproval,
  delete: forgetVersion,
};

const step = whichFinder.extend({ way: z.enum(["undo", "redo"]) });
const action = z.enum(["save", "restore", "approve", "withdraw", "delete"]);
const onVersion = whichFinder.extend({ action, name: aName });
const pair = whichFinder.extend({ before: aName.optional(), after: aName.optional() });

export function historyRoutes() {
  return new Hono<InProject>()
    .get("/", ...withQuery(whichFinder, historyOf))
    .post("/", ...withBody(step, (given) => undoOrRedo(given, given.way)))
    .post("/versions", ...withBody(onVersion, (given) => VERSION_ACTIONS[given.action](given, given.name)))
    .get("/comparison", ...withQuery(pair, (given) => compareVersions(given, given.before, given.after)));
}
