import { Hono } from "hono";
import { expect, test } from "vitest";
import { reportsIn } from "../../src/core/analysis/results/reportsIn.ts";
import { standInSite } from "../support/standIns.ts";
import { coatFinder, filesOf, FINDER, openCoats, openPage, press } from "./coatFinder.ts";

const tracking = { edition: "edition1", ga4: true };
const traces = (page) =>
  page.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage), ...(window.dataLayer ?? [])]);
const forCheckout = async (page) => reportsIn(await page.evaluate(() => sessionStorage.asktree ?? ""));

test.each([
  [
    "Shopify's",
    `<script>Shopify = { loadFeatures: (_, loaded) => loaded(void (Shopify.customerPrivacy = { analyticsProcessingAllowed: () => !!window.agreed })) }</script>${FINDER}`,
    () => document.dispatchEvent(new Event("visitorConsentCollected", (window.agreed = {}))),
  ],
  [
    "WordPress's",
    `${FINDER}<script>wp_has_consent = (category) => category === "statistics" && !!window.agreed</script>`,
    () => document.dispatchEvent(new Event("wp_listen_for_consent_change", (window.agreed = {}))),
  ],
  [
    "a WordPress banner's late",
    `${FINDER}<script>waitfor_consent_hook = "1"; wp_has_consent = () => true</script>`,
    () => document.dispatchEvent(new Event("wp_consent_type_defined", void (window.wp_consent_type = "optout"))),
  ],
  [
    "the element's",
    `<asktree-finder src="/finder.js" consent="pending"></asktree-finder>`,
    () => document.querySelector("asktree-finder").setAttribute("consent", "granted"),
  ],
])("nothing is kept or sent before %s signal of consent, and then the visit so far", async (_, body, agree) => {
  const { page } = await openCoats(coatFinder({ tracking }), { body });
  await press(page, "Hiking");
  await page.getByRole("heading", { name: "What size?" }).waitFor();
  expect(await traces(page)).toEqual([]);
  await page.evaluate(agree);
  expect(await forCheckout(page)).toMatchObject([{ edition: "edition1", body: "0C1A" }]);
});

test("Google's Consent Mode holds reports back, though a deferred script sets it after the finder has started", async () => {
  const { promise: started, resolve: start } = Promise.withResolvers();
  const routes = new Hono()
    .get("/started", (c) => c.body(start() ?? null))
    .get("/banner.js", async (c) => {
      await started;
      return c.text(`dataLayer = []; function gtag() { dataLayer.push(arguments) }
        gtag("consent", "default", { analytics_storage: "denied", region: ["DE"] });
        gtag("consent", "default", { analytics_storage: "granted" });`);
    });
  const head = `<script>addEventListener("asktree-start", () => fetch("/started"))</script><script defer src="/banner.js"></script>`;
  const page = await openPage((await standInSite(filesOf(coatFinder({ tracking }), { head }), { routes })).origin);
  await press(page, "Hiking");
  await page.getByRole("heading", { name: "What size?" }).waitFor();
  expect(await forCheckout(page)).toEqual([]);
  await page.evaluate(() => gtag("consent", "update", { analytics_storage: "granted" }));
  await press(page, "M");
  await expect.poll(() => forCheckout(page)).toMatchObject([{ body: "0C1D4A" }]);
});

test("passing a second finder leaves the first one's answers for the checkout", async () => {
  const { page, files } = await openCoats(coatFinder({ tracking }));
  await press(page, "Hiking");
  await page.getByRole("heading", { name: "What size?" }).waitFor();
  Object.assign(files, filesOf(coatFinder({ tracking: { ...tracking, edition: "edition2" } })));
  await page.reload();
  await expect
    .poll(() => forCheckout(page))
    .toMatchObject([{ edition: "edition1", body: "0C1A" }, { edition: "edition2" }]);
  const thanked = reportsIn(await page.evaluate(() => `${sessionStorage.asktree}-ordered ${sessionStorage.asktree}`));
  expect(thanked.map(({ marked }) => marked)).toEqual([true, true, false, false]);
});

test("against no finder its heading goes too, but a page of its own and a shopper yet to consent keep it", async () => {
  const bundle = coatFinder({ tracking: { ...tracking, test: { key: "k", edition: "edition2" } } });
  const body = ["", "standalone", "consent"]
    .map((more) => `<div data-asktree-section><h1>Coats ${more}</h1>${FINDER.replace(">", ` ${more}>`)}</div>`)
    .join("");
  const head = `<script>localStorage["asktree:k"] = "10000000"</script>`;
  const page = await openPage((await standInSite(filesOf(bundle, { head, body }))).origin);
  await expect.poll(() => page.locator("h1:visible").allTextContents()).toEqual(["Coats standalone", "Coats consent"]);
  await expect.poll(() => page.getByRole("button", { name: "Hiking" }).count()).toBe(2);
});
