// Loaded into a measured process. It reports when it is asked, or else as the process ends.
import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

function usage() {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  return { cpu: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024 };
}

if (isMainThread && process.send) {
  let [ticked, held] = [performance.now(), 0];
  const tick = () => ([held, ticked] = [Math.max(held, performance.now() - ticked), performance.now()]);
  setInterval(tick, 10).unref();
  process.on("disconnect", () => process.exit());
  process.on("message", () => {
    tick();
    process.send({ ...usage(), held });
    held = 0;
  });
} else if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(usage())));
