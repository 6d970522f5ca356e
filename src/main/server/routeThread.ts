import { createBirpc } from "birpc";
import type { HonoRequest } from "hono";
import { InputError } from "../../core/lib/inputError.ts";
import type { Jobs, QueueName } from "../jobs/jobs.ts";
import type { RequestOf, TaskName } from "../jobs/tasks.ts";
import { RESOURCE_LIMITS } from "../jobs/workerQueue.ts";
import { type Notice, notices } from "../lib/notices.ts";
import { checkedProjects } from "../store/project.ts";
import type { RouteWorker } from "./routeWorker.ts";
// oxlint-disable-next-line import/default -- electron-vite makes this module
import startWorker from "./routeWorker.ts?nodeWorker";

export type MainThread = ReturnType<typeof functionsOf>;
export type RouteThread = ReturnType<typeof createRouteThread>;

/**
 * A project's routes are answered in a thread of their own. Opening a large finder takes a second, in which the main
 * thread must go on running the window, progress and Cancel.
 */
export function createRouteThread(jobs: Jobs) {
  const signals = new Map<number, AbortSignal>();
  let requests = 0;
  let running: ReturnType<typeof start> | undefined;
  const thread = () => (running ??= start());

  function start() {
    const worker = startWorker({ resourceLimits: RESOURCE_LIMITS });
    const remote = createBirpc<RouteWorker, MainThread>(functionsOf(jobs, signals), {
      post: (message) => worker.postMessage(message),
      on: (listener) => worker.on("message", listener),
      timeout: -1,
    });
    // It may run out of memory. The next request then starts another.
    worker.once("error", (error: Error) => {
      running = undefined;
      remote.$close(error);
    });
    return remote;
  }

  jobs.events.on("state", (state) => void running?.setJobState.asEvent(state));
  thread();

  return {
    async answer(req: HonoRequest, path: string): Promise<Response> {
      const id = ++requests;
      const { method, url, raw } = req;
      const init = { method, headers: [...raw.headers], body: raw.body && (await req.arrayBuffer()) };
      signals.set(id, raw.signal);
      try {
        const { body, ...head } = await thread().answer({ id, path, checked: checkedProjects.has(path), url, init });
        return new Response(body, head);
      } finally {
        signals.delete(id);
      }
    },

    /** As `checkProject`, which reads every page. */
    async check(path: string): Promise<void> {
      const fault = await thread().faultOf(path);
      if (fault) throw new InputError(fault);
      checkedProjects.add(path);
    },

    /** For quitting: resolves once the edits that it was given are saved. */
    pause: async () => running?.pause(),
  };
}

function functionsOf(jobs: Jobs, signals: Map<number, AbortSignal>) {
  return {
    run: jobs.run.bind(jobs),
    ask: <Name extends TaskName>(queue: QueueName, name: Name, request: RequestOf<Name>, id = 0) =>
      jobs.ask(queue, name, request, signals.get(id)),
    notice: (notice: Notice) => void notices.emit("notice", notice),
  };
}
