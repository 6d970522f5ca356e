import { EventEmitter } from "node:events";
import { InputError } from "../../core/lib/inputError.ts";
import { createWorkerQueue, type WorkerQueue } from "./workerQueue.ts";
import type { RequestOf, ResultOf, TaskName } from "./tasks.ts";

/** `background` marks work that need not be waited for. */
export type JobState = { name: TaskName; doing: string; done: number; background?: true } | null;

export type Jobs = ReturnType<typeof createJobs>;

const KEEP_MS = 10 * 60_000;
/** Most of what is asked for is over sooner, and its progress would only flash. */
const UNSEEN_MS = 400;

/** Runs long tasks in workers, and tells listeners how the one on screen is going. */
export function createJobs() {
  const events = new EventEmitter<{ state: [JobState] }>().setMaxListeners(0);
  const foreground = createWorkerQueue(0);
  const workers = {
    flowchart: createWorkerQueue(KEEP_MS),
    measure: createWorkerQueue(KEEP_MS),
    cases: createWorkerQueue(KEEP_MS),
    tables: createWorkerQueue(KEEP_MS),
    matching: createWorkerQueue(KEEP_MS),
  };
  let state: JobState = null;
  let watched: WorkerQueue = foreground;
  /** Background tasks that are taking long, oldest first. */
  const slowTasks = new Map<NonNullable<JobState>, WorkerQueue>();
  const shown = () => state ?? slowTasks.keys().next().value ?? null;
  const report = (next: JobState) => {
    state = next;
    events.emit("state", shown());
  };

  return {
    events,
    state: shown,

    cancel(): void {
      for (const queue of state ? [watched] : slowTasks.values()) queue.cancel();
    },

    /** For quitting: whatever is running rolls back, and nothing else starts. */
    async close(): Promise<void> {
      await Promise.all([foreground, ...Object.values(workers)].map((queue) => queue.close()));
    },

    /** One at a time, with progress and Cancel on screen. Gives `null` if it was cancelled. */
    async run<Name extends TaskName>(name: Name, request: RequestOf<Name>, queue?: keyof typeof workers) {
      if (state) throw new InputError("Asktree is still busy with another task. Wait for it, or cancel it.");
      watched = queue ? workers[queue] : foreground;
      report({ name, doing: "Starting", done: 0 });
      try {
        return await watched.run(name, request, (doing, done) => report({ name, doing, done }));
      } finally {
        report(null);
      }
    },

    /** In the background, in a worker that keeps what its tasks have loaded. A slow one shows progress and Cancel too. */
    async ask<Name extends TaskName>(
      queue: keyof typeof workers,
      name: Name,
      request: RequestOf<Name>,
      abandoned?: AbortSignal,
    ): Promise<ResultOf<Name>> {
      const task: JobState = { name, doing: "Working", done: 0, background: true };
      const slow = setTimeout(() => {
        slowTasks.set(task, workers[queue]);
        report(state);
      }, UNSEEN_MS);
      const progress = (doing: string, done: number) => {
        Object.assign(task, { doing, done });
        if (slowTasks.has(task)) report(state);
      };
      try {
        const done = await workers[queue].run(name, request, progress, abandoned);
        if (!done) throw new InputError("You cancelled this. Open it again to have another try.");
        return done.result;
      } finally {
        clearTimeout(slow);
        if (slowTasks.delete(task)) report(state);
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
