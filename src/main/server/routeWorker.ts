// The thread that answers a project's routes. See routeThread.ts.
import { parentPort } from "node:worker_threads";
import { createBirpc } from "birpc";
import { Hono } from "hono";
import { InputError } from "../../core/lib/inputError.ts";
import { freeMemory } from "../jobs/freeMemory.ts";
import type { JobRunner, JobState } from "../jobs/jobs.ts";
import { createSession } from "../jobs/session.ts";
import { errorMessage } from "../lib/errorMessage.ts";
import { notices } from "../lib/notices.ts";
import { checkedProjects, checkProject } from "../store/project.ts";
import { failure } from "./failure.ts";
import { projectRoutes } from "./projectRoutes.ts";
import { retryWhenBusy } from "./retryWhenBusy.ts";
import type { MainThread } from "./routeThread.ts";
import type { InProject } from "./valid.ts";

/** `id` numbers the request, `path` is its project's file, and `checked` says that the file is known to be whole. */
type Forwarded = { id: number; path: string; checked: boolean; url: string; init: RequestInit };

export type RouteWorker = typeof functions;

const requestIds = new WeakMap<AbortSignal, number>();
let jobState: JobState = null;

const functions = {
  async answer({ id, path, checked, url, init }: Forwarded) {
    if (checked) checkedProjects.add(path);
    const request = new Request(url, init);
    requestIds.set(request.signal, id);
    const response = await app.fetch(request, { path });
    setImmediate(freeMemory);
    return { status: response.status, headers: [...response.headers], body: await response.arrayBuffer() };
  },
  /** Gives what is wrong with the file, if anything is. */
  faultOf(path: string): string | undefined {
    try {
      checkProject(path);
      return undefined;
    } catch (error) {
      return errorMessage(error);
    }
  },
  setJobState: (state: JobState) => void (jobState = state),
  /** Is answered between two requests, and so outside any transaction. */
  pause() {},
};

const main = createBirpc<MainThread, RouteWorker, false>(functions, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on("message", listener),
  timeout: -1,
  proxify: false,
});
notices.on("notice", (notice) => void main.$callEvent("notice", notice));

async function callMain<Result>(method: keyof MainThread, ...args: unknown[]): Promise<Result> {
  // An error loses its class on the way.
  const result = await main.$callRaw({ method, args }).catch((error: unknown) => {
    throw new InputError(errorMessage(error));
  });
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- birpc's types cannot follow a generic function
  return result as Result;
}

const jobs: JobRunner = {
  state: () => jobState,
  run: (...args) => callMain("run", ...args),
  ask: (queue, name, request, abandoned) =>
    callMain("ask", queue, name, request, abandoned && requestIds.get(abandoned)),
};

type Routes = InProject & { Bindings: { path: string } };

const app = new Hono<Routes>();
app
  .use(retryWhenBusy<Routes>(app.fetch), (c, next) => {
    c.set("path", c.env.path);
    return next();
  })
  .route("/api/projects/:id", projectRoutes({ jobs, session: createSession(jobs) }))
  .onError(failure);
