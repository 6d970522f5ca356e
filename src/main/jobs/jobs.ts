import { EventEmitter } from "node:events";
import { InputError } from "../../core/lib/inputError.ts";
import type { FinderRequest } from "../usecases/finder.ts";
import { collectSooner } from "./freeMemory.ts";
import { createWorkerQueue, type WorkerQueue } from "./workerQueue.ts";
import type { RequestOf, ResultOf, TaskName } from "./tasks.ts";

/** `background` marks work that need not be waited for. */
export type JobState = { name: TaskName; doing: string; done: number; background?: true } | null;

export type Jobs = ReturnType<typeof createJobs>;
/** What another thread can do with the jobs. */
export type JobRunner = Pick<Jobs, "state" | "run" | "ask">;
export type QueueName = Parameters<Jobs["ask"]>[0];

const KEEP_MS = 10 * 60_000;
const MOST_MEGABYTES = 1300;
/** Most of what is asked for is over sooner, and its progress would only flash. */
const UNSEEN_MS = 400;

/** Runs long tasks in workers, and tells listeners how the one on screen is going. */
export function createJobs() {
  collectSooner();
  const events = new EventEmitter<{ state: [JobState] }>().setMaxListeners(0);
  const foreground = createWorkerQueue(0, () => makeRoom([]));
  const background = (spared: () => WorkerQueue[] = () => []) => createWorkerQueue(KEEP_MS, () => makeRoom(spared()));
  // Every edit needs these two again, so neither takes the other's room.
  const editing = (): WorkerQueue[] => [workers.flowchart, workers.measure];
  const workers = {
    flowchart: background(editing),
    measure: background(editing),
    matching: background((): WorkerQueue[] => [workers.flowchart]),
    publishing: background(),
    cases: background(),
    tables: background(),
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

  /** Each worker keeps its own copy of the shop. Where those are large, the longest idle make room for a new one. */
  async function makeRoom(spared: WorkerQueue[]): Promise<void> {
    // At work, it may need twice what another holds at rest.
    const needed = 2 * Math.max(...Object.values(workers).map((queue) => queue.megabytes()));
    while (process.memoryUsage.rss() / 1e6 + needed > MOST_MEGABYTES) {
      const [longest] = Object.values(workers)
        .filter((queue) => queue.idleSince() !== undefined && !spared.includes(queue))
        .toSorted((a, b) => Number(a.idleSince()) - Number(b.idleSince()));
      if (!longest) return;
      await longest.dismiss();
    }
  }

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

    /** Gets the editor's slow panels ready, unseen. Whatever goes wrong is told when a panel is opened. */
    prepare(request: FinderRequest): void {
      void workers.flowchart
        .prepare("questionsToAdd", request)
        .then(() => workers.measure.prepare("trimsOfFinder", request))
        .catch(() => {});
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
export function asking(jobs: JobRunner, queue: QueueName) {
  return <Name extends TaskName>(name: Name) =>
    (request: RequestOf<Name>, abandoned?: AbortSignal) =>
      jobs.ask(queue, name, request, abandoned);
}
