// Loaded into a measured process. It reports when it is asked, or else as the process ends.
import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

function usage() {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  return { cpu: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024 };
}

if (isMainThread && process.send) {
  const clocks = () => {
    const { user, system } = process.threadCpuUsage();
    return { wall: performance.now(), cpu: (user + system) / 1000 };
  };
  let [ticked, held] = [clocks(), { wall: 0, cpu: 0 }];
  const tick = () => {
    const now = clocks();
    held = { wall: Math.max(held.wall, now.wall - ticked.wall), cpu: Math.max(held.cpu, now.cpu - ticked.cpu) };
    ticked = now;
  };
  setInterval(tick, 10).unref();
  process.on("disconnect", () => process.exit());
  process.on("message", () => {
    tick();
    process.send({ ...usage(), held });
    held = { wall: 0, cpu: 0 };
  });
} else if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(usage())));
