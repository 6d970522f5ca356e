import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { electronBinary, hasDisplay } from "../../src/main/cli/electronBinary.ts";
import { skinShop } from "../needs/skinShop.ts";
import { scratchFolder } from "../support/files.ts";
import { projectOf } from "../support/project.ts";
import { stepCard } from "../support/studio.ts";

/** The program of a packaged app. Without it, the checkout runs on Electron's own binary. */
const PACKAGED = process.env.ASKTREE_APP;

function launch(home, ...words) {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const app = spawn(
    PACKAGED ?? electronBinary(),
    [
      ...(PACKAGED ? [] : [join(import.meta.dirname, "../..")]),
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      `--user-data-dir=${home}`,
      ...words,
    ],
    { env: { ...env, ASKTREE_HOME: home }, stdio: ["ignore", "inherit", "inherit"] },
  );
  const exitCode = once(app, "exit").then(([code]) => code);
  onTestFinished(async () => {
    app.kill("SIGKILL");
    await exitCode;
  });
  return exitCode;
}

/** Playwright's own Electron driver needs Node's inspector, which a fuse turns off in the packaged app. */
async function windowOf(home) {
  const connect = () => {
    const [port] = readFileSync(join(home, "DevToolsActivePort"), "utf8").split("\n");
    return chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  };
  const [context] = (await vi.waitFor(connect, 60_000)).contexts();
  return context.pages()[0] ?? context.waitForEvent("page");
}

test("the real window opens the sample, takes a second launch's project, and quits", async ({ skip }) => {
  skip(!PACKAGED && !electronBinary(), "Electron's binary is not installed: `npx install-electron` downloads it.");
  skip(!PACKAGED && !hasDisplay(), "There is no display: use xvfb-run.");
  const home = scratchFolder();
  const exitCode = launch(home, "--remote-debugging-port=0");
  const page = await windowOf(home);

  await page.getByRole("button", { name: "Try the sample shop" }).click();
  await openScreen(page, "Flowchart");
  expect(await stepCard(page, "Start").textContent()).toContain("100% of shoppers");
  expect(await page.evaluate("[typeof require, typeof process]")).toEqual(["undefined", "undefined"]);

  // Learning from reviews loads the language model in a worker.
  expect(await launch(home, projectOf(skinShop()))).toBe(0);
  await page.getByRole("group", { name: "Reviews" }).getByText("600").waitFor();
  await page.getByRole("button", { name: "Learn my finder" }).click();
  await page.getByRole("region", { name: "Your finder's questions" }).waitFor();
  await openScreen(page, "Flowchart");

  await page
    .locator("asktree-finder")
    .getByText(/oily skin/i)
    .waitFor();
  expect(page.context().pages()).toHaveLength(1);

  await page.close();
  expect(await exitCode).toBe(0);
});
