import { on } from "node:events";
import type { Worker } from "node:worker_threads";
import { InputError } from "../../core/lib/inputError.ts";
import type { Progress } from "../../core/lib/progress.ts";
import { type Notice, notices } from "../lib/notices.ts";
import { checkedProjects } from "../store/project.ts";
import type { Assignment, Message, RequestOf, ResultOf, TaskName } from "./tasks.ts";
// oxlint-disable-next-line import/default -- electron-vite makes this module
import startWorker from "./worker.ts?nodeWorker";

export type WorkerQueue = ReturnType<typeof createWorkerQueue>;

/** Left alone, each worker keeps over 100 MB for its short-lived objects. */
export const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 48 };

/** A worker that performs tasks in turn. It keeps what they have loaded until it has been idle for `restMs`. */
export function createWorkerQueue(restMs: number, makeRoom: () => Promise<void>) {
  const [cancelled, megabytes] = [0, 1].map(() => new Int32Array(new SharedArrayBuffer(4)));
  let worker: Worker | undefined;
  let resting: NodeJS.Timeout | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let idleSince: number | undefined;
  let closed = false;
  let waiting = 0;
  let preparing = false;
  let cancellings = 0;
  const cancel = () => {
    cancellings++;
    Atomics.store(cancelled, 0, 1);
  };
  const dismiss = () => {
    const ended = worker?.terminate();
    worker = undefined;
    return ended;
  };

  async function perform<Name extends TaskName>(assignment: Assignment<Name>, progress?: Progress) {
    clearTimeout(resting);
    idleSince = undefined;
    Atomics.store(cancelled, 0, 0);
    if (!worker) await makeRoom();
    worker ??= startWorker({ workerData: { cancelled, megabytes }, resourceLimits: RESOURCE_LIMITS });
    worker.postMessage(assignment);
    try {
      for await (const event of on(worker, "message", { close: ["exit"] })) {
        const message: Message<Name> | ({ type: "notice" } & Notice) = event[0];
        if (message.type === "progress") progress?.(message.doing, message.done);
        else if (message.type === "notice") notices.emit("notice", message);
        else if (message.type === "failed") throw new InputError(message.message);
        else return message.type === "done" ? { result: message.result } : null;
      }
      throw new Error("The task stopped before it was done.");
    } catch (error) {
      if (!(error instanceof InputError)) void dismiss();
      throw error;
    } finally {
      idleSince = performance.now();
      resting = setTimeout(() => void dismiss(), restMs);
    }
  }

  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  }

  return {
    /** Stops the task in hand, and drops those that wait their turn. */
    cancel,

    /** When its last task ended, if it has a worker that waits for another. */
    idleSince: () => worker && idleSince,

    /** What its worker held after its last task. */
    megabytes: () => (worker ? Atomics.load(megabytes, 0) : 0),

    /** Ends an idle worker, which frees what it has loaded. */
    dismiss,

    /** Stops the task in hand, starts no other, and resolves once the worker has ended. */
    async close(): Promise<void> {
      closed = true;
      cancel();
      await queue;
      clearTimeout(resting);
      await dismiss();
    },

    /** Gives the task's result, or `null` if it was cancelled, or abandoned before its turn. */
    run<Name extends TaskName>(
      name: Name,
      request: RequestOf<Name>,
      progress?: Progress,
      abandoned?: AbortSignal,
    ): Promise<{ result: ResultOf<Name> } | null> {
      const before = cancellings;
      const dropped = () => closed || abandoned?.aborted || cancellings > before;
      if (preparing) Atomics.store(cancelled, 0, 1);
      waiting++;
      return inTurn(async () => {
        waiting--;
        return dropped() ? null : perform({ name, request, checked: checkedProjects }, progress);
      });
    },

    /** Does a task for the sake of what it leaves loaded. It gives way to any other, and goes on afterwards. */
    async prepare<Name extends TaskName>(name: Name, request: RequestOf<Name>): Promise<void> {
      const before = cancellings;
      const isOver = async () => {
        if (closed || cancellings > before) return true;
        if (waiting > 0) return false;
        preparing = true;
        return Boolean(await perform({ name, request, checked: checkedProjects }).finally(() => (preparing = false)));
      };
      while (!(await inTurn(isOver)));
    },
  };
}
