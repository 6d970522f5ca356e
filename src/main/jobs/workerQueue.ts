import { on } from "node:events";
import type { Worker } from "node:worker_threads";
import { InputError } from "../../core/lib/inputError.ts";
import type { Progress } from "../../core/lib/progress.ts";
import { type Notice, notices } from "../lib/notices.ts";
import type { Assignment, Message, RequestOf, ResultOf, TaskName } from "./tasks.ts";
// oxlint-disable-next-line import/default -- electron-vite makes this module
import startWorker from "./worker.ts?nodeWorker";

export type WorkerQueue = ReturnType<typeof createWorkerQueue>;

/** Left alone, each worker keeps over 100 MB for its short-lived objects. */
const YOUNG_MEGABYTES = 48;

/** A worker that performs tasks in turn. It keeps what they have loaded until it has been idle for `restMs`. */
export function createWorkerQueue(restMs: number) {
  const cancelled = new Int32Array(new SharedArrayBuffer(4));
  let worker: Worker | undefined;
  let resting: NodeJS.Timeout | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let closed = false;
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
    Atomics.store(cancelled, 0, 0);
    worker ??= startWorker({ workerData: cancelled, resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES } });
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
      resting = setTimeout(() => void dismiss(), restMs);
    }
  }

  return {
    /** Stops the task in hand, and drops those that wait their turn. */
    cancel,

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
      const done = queue.then(() => (dropped() ? null : perform({ name, request }, progress)));
      queue = done.catch(() => {});
      return done;
    },
  };
}
