import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Finds a browser that starts, or installs Playwright's own, and tells the tests how to launch it. */
export default async function findBrowser() {
  const onPath = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .filter((path) => existsSync(path));
  const paths = process.env.CHROME_PATH ? [process.env.CHROME_PATH] : onPath;

  for (const options of [...paths.map((executablePath) => ({ executablePath })), { channel: "chrome" }, {}]) {
    const browser = await chromium.launch(options).catch(() => undefined);
    if (!browser) continue;
    await browser.close();
    process.env.BROWSER_OPTIONS = JSON.stringify(options);
    return;
  }
  execSync("npx playwright-core install chromium", { stdio: "inherit" });
  process.env.BROWSER_OPTIONS = "{}";
}
