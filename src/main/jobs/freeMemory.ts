import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const WORTH_FREEING = 80e6;

let kept = 0;

/** V8 collects a thread's garbage only as the thread makes more, so an idle one would keep all that its last task left. */
export function freeMemory(): void {
  if (bytesHeld() < kept + WORTH_FREEING) return;
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")({ type: "major", execution: "sync", flavor: "last-resort" });
  kept = bytesHeld();
}

/** Left alone, V8 lets a large heap grow to four times what is in use before it collects. This holds for every thread. */
export function collectSooner(): void {
  setFlagsFromString("--heap-growing-percent=30");
}

export function bytesHeld(): number {
  const { total_physical_size: heap, external_memory: outside } = getHeapStatistics();
  return heap + outside;
}
