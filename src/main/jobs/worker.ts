import { parentPort, workerData } from "node:worker_threads";
import type { Progress } from "../../core/lib/progress.ts";
import { errorMessage } from "../lib/errorMessage.ts";
import { notices } from "../lib/notices.ts";
import { checkedProjects } from "../store/project.ts";
import { bytesHeld, freeMemory } from "./freeMemory.ts";
import { type Assignment, type Message, type RequestOf, type TaskName, TASKS } from "./tasks.ts";

const REPORT_EVERY_MS = 50;

/** Thrown from inside the work, so that its transaction rolls back; ending the thread could strike inside SQLite. */
class Cancelled extends Error {}

const { cancelled, megabytes }: Record<"cancelled" | "megabytes", Int32Array> = workerData;

async function perform<Name extends TaskName>({ name, request, checked }: Assignment<Name>): Promise<void> {
  for (const path of checked) checkedProjects.add(path);
  const tasks: {
    [Each in TaskName]: (request: RequestOf<Each>, progress: Progress) => ReturnType<(typeof TASKS)[Each]>;
  } = TASKS;
  const send = (message: Message<Name>) => parentPort?.postMessage(message);
  let reported = { doing: "", at: 0 };
  const progress: Progress = (doing, done) => {
    if (Atomics.load(cancelled, 0)) throw new Cancelled();
    if (doing === reported.doing && performance.now() - reported.at < REPORT_EVERY_MS) return;
    reported = { doing, at: performance.now() };
    send({ type: "progress", doing, done });
  };
  try {
    send({ type: "done", result: await tasks[name](request, progress) });
  } catch (error) {
    send(error instanceof Cancelled ? { type: "cancelled" } : { type: "failed", message: errorMessage(error) });
  }
  setImmediate(() => {
    freeMemory();
    Atomics.store(megabytes, 0, bytesHeld() / 1e6);
  });
}

notices.on("notice", (notice) => parentPort?.postMessage({ type: "notice", ...notice }));
parentPort?.on("message", perform);
