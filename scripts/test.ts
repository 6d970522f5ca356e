// Runs every check, even after one has failed, and ends with one count for them all.
import { spawnSync } from "node:child_process";
import { startVitest } from "vitest/node";

const CHECKS = { "format check": "oxfmt --check", linter: "npm run --silent lint", "type checker": "tsc" };

const failures = Object.entries(CHECKS)
  .filter(([, command]) => spawnSync(command, { shell: true, stdio: "inherit" }).status !== 0)
  .map(([name]) => `The ${name} failed.`);
// `.ci/run` sets this.
if (process.env.FAILED_EARLIER) failures.push(process.env.FAILED_EARLIER);

const vitest = await startVitest("test", process.argv.slice(2), { run: true });
await vitest.close();
const modules = vitest.state.getTestModules();
const tests = modules.flatMap(({ children }) => [...children.allTests()]);
const count = (state: "passed" | "failed") => tests.filter((test) => test.result().state === state).length;
if (count("failed") === 0 && (process.exitCode || count("passed") === 0)) failures.push("The tests could not run.");

for (const test of tests) {
  const result = test.result();
  if (result.state === "skipped") console.log(`Skipped: ${test.name}. ${result.note ?? ""}`);
}
for (const failure of failures) console.log(failure);
const failed = count("failed") + failures.length;
console.log(`${count("passed")} passed, ${failed} failed`);
process.exit(failed > 0 ? 1 : 0);
