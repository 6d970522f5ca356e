import { EventEmitter } from "node:events";
import { InputError } from "../../core/lib/inputError.ts";
import { createLane, type Lane } from "./workerQueue.ts";
import type { RequestOf, ResultOf, TaskName } from "./tasks.ts";

/** `aside` marks work that she need not wait for. */
export type JobState = { name: TaskName; doing: string; done: number; aside?: true } | null;

export type Jobs = ReturnType<typeof createJobs>;

const KEEP_MS = 10 * 60_000;
/** Most of what is asked for is over sooner, and its progress would only flash. */
const UNSEEN_MS = 400;

/** Runs long tasks in workers, and tells listeners how the one that she is waiting for is going. */
export function createJobs() {
  const events = new EventEmitter<{ state: [JobState] }>().setMaxListeners(0);
  const foreground = createLane(0);
  const background = {
    flowchart: createLane(KEEP_MS),
    measure: createLane(KEEP_MS),
    cases: createLane(KEEP_MS),
    tables: createLane(KEEP_MS),
  };
  let state: JobState = null;
  let watched: Lane = foreground;
  /** What is taking long out of her way, oldest first. */
  const asides = new Map<NonNullable<JobState>, Lane>();
  const shown = () => state ?? asides.keys().next().value ?? null;
  const report = (next: JobState) => {
    state = next;
    events.emit("state", shown());
  };

  return {
    events,
    state: shown,

    cancel(): void {
      for (const lane of state ? [watched] : asides.values()) lane.cancel();
    },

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

    /** Out of her way, in a worker that keeps what its tasks have loaded. A slow one shows progress and Cancel too. */
    async ask<Name extends TaskName>(
      lane: keyof typeof background,
      name: Name,
      request: RequestOf<Name>,
      abandoned?: AbortSignal,
    ): Promise<ResultOf<Name>> {
      const aside: JobState = { name, doing: "Working", done: 0, aside: true };
      const slow = setTimeout(() => {
        asides.set(aside, background[lane]);
        report(state);
      }, UNSEEN_MS);
      const progress = (doing: string, done: number) => {
        Object.assign(aside, { doing, done });
        if (asides.has(aside)) report(state);
      };
      try {
        const done = await background[lane].run(name, request, progress, abandoned);
        if (!done) throw new InputError("You cancelled this. Open it again to have another try.");
        return done.result;
      } finally {
        clearTimeout(slow);
        if (asides.delete(aside)) report(state);
      }
    },
  };
}

/** Tasks of one background worker, as functions. Each is dropped if its request is abandoned before its turn. */
export function asking(jobs: Jobs, queue: Parameters<Jobs["ask"]>[0]) {
  return <Name extends TaskName>(name: Name) =>
    (request: RequestOf<Name>, abandoned?: AbortSignal) =>
      jobs.ask(queue, name, request, abandoned);
}
