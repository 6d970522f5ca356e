import { Hono } from "hono";
import { noticeOf } from "../../core/analysis/notice.ts";
import { discard, openFinder, outlineWithMarks, rename } from "../usecases/finder.ts";
import { historyOf } from "../usecases/history.ts";
import type { InProject } from "./appRoutes.ts";
import { aName, bodyOf, queryOf, valid, whichFinder } from "./valid.ts";

export function finderRoutes() {
  return new Hono<InProject>()
    .get("/", valid("query", whichFinder), (c) => {
      const request = queryOf(c);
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
      const { name, ...request } = bodyOf(c);
      rename(request, name);
      return c.json(null);
    })
    .delete("/", valid("json", whichFinder.required()), (c) => {
      discard(bodyOf(c));
      return c.json(null);
    });
}
