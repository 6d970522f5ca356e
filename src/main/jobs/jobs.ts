import { EventEmitter, on } from "node:events";
import { InputError } from "../../core/inputError.ts";
import type { Assignment, Message, RequestOf, ResultOf, TaskName } from "./tasks.ts";
// oxlint-disable-next-line import/default -- electron-vite makes this module
import startWorker from "./worker.ts?nodeWorker";

export type JobState = { name: TaskName; doing: string; done: number } | null;

export type Jobs = ReturnType<typeof createJobs>;

/** Runs one long task at a time in a worker, and tells listeners how it is going. */
export function createJobs() {
  const events = new EventEmitter<{ state: [JobState] }>().setMaxListeners(0);
  const cancelled = new Int32Array(new SharedArrayBuffer(4));
  let state: JobState = null;
  const report = (next: JobState) => events.emit("state", (state = next));

  return {
    events,
    state: () => state,
    cancel: () => void Atomics.store(cancelled, 0, 1),

    /** Gives the task's result, or `null` if it was cancelled. */
    async run<Name extends TaskName>(name: Name, request: RequestOf<Name>): Promise<{ result: ResultOf<Name> } | null> {
      if (state) throw new InputError("Asktree is still busy with another task. Wait for it, or cancel it.");
      Atomics.store(cancelled, 0, 0);
      report({ name, doing: "Starting", done: 0 });
      try {
        const worker = startWorker({ workerData: { name, request, cancelled } satisfies Assignment<Name> });
        for await (const event of on(worker, "message", { close: ["exit"] })) {
          const message: Message<Name> = event[0];
          if (message.type === "failed") throw new InputError(message.message);
          if (message.type !== "progress") return message.type === "done" ? { result: message.result } : null;
          report({ name, doing: message.doing, done: message.done });
        }
        throw new Error("The task stopped before it was done.");
      } finally {
        report(null);
      }
    },
  };
}
