import { EventEmitter } from "node:events";
import { InputError } from "../../core/inputError.ts";
import { createLane, type Lane } from "./lane.ts";
import type { RequestOf, ResultOf, TaskName } from "./tasks.ts";

export type JobState = { name: TaskName; doing: string; done: number } | null;

export type Jobs = ReturnType<typeof createJobs>;

const KEEP_MS = 10 * 60_000;

/** Runs long tasks in workers, and tells listeners how the one that she is waiting for is going. */
export function createJobs() {
  const events = new EventEmitter<{ state: [JobState] }>().setMaxListeners(0);
  const foreground = createLane(0);
  const background = { shape: createLane(KEEP_MS), measure: createLane(KEEP_MS), cases: createLane(KEEP_MS) };
  let state: JobState = null;
  let watched: Lane = foreground;
  const report = (next: JobState) => events.emit("state", (state = next));

  return {
    events,
    state: () => state,
    cancel: () => watched.cancel(),

    /** For quitting: whatever is running rolls back, and nothing else starts. */
    async close(): Promise<void> {
      await Promise.all([foreground, ...Object.values(background)].map((lane) => lane.close()));
    },

    /** One at a time, with progress and Cancel on screen. Gives `null` if it was cancelled. */
    async run<Name extends TaskName>(name: Name, request: RequestOf<Name>, lane?: keyof typeof background) {
      if (state) throw new InputError("Asktree is still busy with another task. Wait for it, or cancel it.");
      watched = lane ? background[lane] : foreground;
      report({ name, doing: "Starting", done: 0 });
      try {
        return await watched.run(name, request, (doing, done) => report({ name, doing, done }));
      } finally {
        report(null);
      }
    },

    /** Out of her way, in a worker that keeps what its tasks have loaded. */
    async ask<Name extends TaskName>(
      lane: keyof typeof background,
      name: Name,
      request: RequestOf<Name>,
      abandoned?: AbortSignal,
    ): Promise<ResultOf<Name>> {
      const done = await background[lane].run(name, request, undefined, abandoned);
      if (!done) throw new InputError("Cancelled.");
      return done.result;
    },
  };
}
