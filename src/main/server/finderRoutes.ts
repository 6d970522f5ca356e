import { Hono } from "hono";
import { noticeOf } from "../../core/finder/notice.ts";
import { openFinder, outlineWithMarks } from "../usecases/finder.ts";
import { discard, historyOf, rename } from "../usecases/history.ts";
import type { InProject } from "./appRoutes.ts";
import { aName, valid, whichFinder } from "./valid.ts";

export function finderRoutes() {
  return new Hono<InProject>()
    .get("/", valid("query", whichFinder), (c) => {
      const request = { path: c.var.path, ...c.req.valid("query") };
      const opened = openFinder(request);
      const { finder, fit, curation, bundle, stale } = opened;
      return c.json({
        bundle,
        outline: outlineWithMarks(opened),
        settings: finder.settings,
        ids: fit.questions.map(({ id, answers }) => ({ question: id, answers: answers.map((answer) => answer.id) })),
        versions: historyOf(request).versions,
        scope: curation.scope,
        shoppers: fit.shoppers,
        notice: noticeOf(fit),
        stale,
      });
    })
    .patch("/", valid("json", whichFinder.extend({ name: aName })), (c) => {
      const { finder, name } = c.req.valid("json");
      rename({ path: c.var.path, finder }, name);
      return c.json(null);
    })
    .delete("/", valid("json", whichFinder.required()), (c) => {
      discard({ path: c.var.path, ...c.req.valid("json") });
      return c.json(null);
    });
}
