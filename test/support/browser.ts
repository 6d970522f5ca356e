import { once } from "node:events";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { serveApp } from "./commandLine.ts";

/** One for all the tests of a worker. Playwright ends it with the process. */
let browser;

/** A page for the length of the test, which fails if a script on it throws. */
export async function newPage(options = {}) {
  browser ??= chromium.launch(JSON.parse(process.env.BROWSER_OPTIONS));
  const context = await (await browser).newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  return context.newPage();
}

export async function openApp(...words) {
  const { home, address } = await serveApp(...words);
  const page = await newPage();
  await page.goto(address);
  return { home, page };
}

const TABS_OF_SCREENS = {
  "Wording and languages": "Questions",
  Grid: "Questions",
  "Needs from reviews": "Questions",
  "Size charts": "Questions",
  Quality: "Insights",
  Results: "Insights",
  Cases: "Insights",
};

export const SCREENS = ["Data", "Questions", "Flowchart", "Design", "Publish", ...Object.keys(TABS_OF_SCREENS)];

/** Goes to a tab, or to one of the screens under it. */
export async function openScreen(page, name) {
  const link = (navigation, label) =>
    page.getByRole("navigation", { name: navigation }).getByRole("link", { name: label, exact: true });
  const tab = TABS_OF_SCREENS[name];
  await link("Project", tab ?? name).click();
  if (tab) await link(tab, name).click();
}

export async function serveFolder(root) {
  const app = new Hono().use(serveStatic({ root }));
  const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** Drops files as the desktop would. */
export async function dropFiles(target, paths) {
  const files = paths.map((path) => [basename(path), readFileSync(path, "utf8")]);
  const dataTransfer = await target.page().evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const [name, text] of dropped) transfer.items.add(new File([text], name, { type: "text/csv" }));
    return transfer;
  }, files);
  await target.dispatchEvent("drop", { dataTransfer });
}

export function shownProducts(page) {
  return page
    .locator("asktree-finder [data-product]")
    .evaluateAll((items) => items.map((item) => item.dataset.product));
}

export async function accessibilityFaults(page) {
  // A question that is still fading in would be judged by its fainter colours.
  await page
    .locator("asktree-finder")
    .evaluateAll((finders) =>
      finders.forEach(({ shadowRoot }) => shadowRoot?.getAnimations().forEach((each) => each.finish())),
    );
  const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21aa"]).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
