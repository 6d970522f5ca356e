import { setTimeout } from "node:timers/promises";
import type { Env, Hono, MiddlewareHandler } from "hono";
import { cloneRawRequest } from "hono/request";
import { Busy } from "../store/faults.ts";
import { changeProject, busyTimeout, BUSY_TIMEOUT_MS, readProject } from "../store/project.ts";

export const BUSY_STATUS = 423;

/** Long enough for another window's edit, and too short to notice. */
const BLOCKING_MS = 25;
const LOOK_EVERY_MS = 50;

/**
 * A request that finds its project busy has changed nothing. It waits without holding up the others, and is then made
 * again through `fetch`. Edits keep their order. One that has waited too long fails, and says why.
 */
export function retryWhenBusy<Routes extends Env>(fetch: Hono<Routes>["fetch"]): MiddlewareHandler<Routes> {
  const lines = new Map<string, Promise<unknown>>();
  const repeats = new WeakSet<Request>();

  return (c, next) =>
    busyTimeout.run(BLOCKING_MS, async () => {
      await next();
      const busy = c.error;
      if (!(busy instanceof Busy) || repeats.has(c.req.raw)) return;
      const deadline = Date.now() + BUSY_TIMEOUT_MS;
      const line = JSON.stringify([busy.path, busy.writing]);
      const inTurn = async () => {
        while (c.res.status === BUSY_STATUS && Date.now() < deadline) {
          await setTimeout(LOOK_EVERY_MS);
          if (isHeld(busy)) continue;
          const repeat = await cloneRawRequest(c.req);
          repeats.add(repeat);
          const response = await fetch(repeat, c.env);
          // Otherwise the refusal's headers would be laid over the answer's.
          c.res = undefined;
          c.res = response;
        }
      };
      const turn = (lines.get(line) ?? Promise.resolve()).then(inTurn, inTurn);
      lines.set(line, turn);
      await turn;
    });
}

function isHeld({ path, writing }: Busy): boolean {
  try {
    busyTimeout.run(0, () => (writing ? changeProject : readProject)(path, () => {}));
    return false;
  } catch (error) {
    return error instanceof Busy;
  }
}
