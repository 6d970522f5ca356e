import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { projectRoutes } from "../../src/main/server/projectRoutes.ts";
import { apiOf } from "../../src/main/server/server.ts";
import { curate } from "../../src/main/usecases/finder.ts";
import { serveApp } from "../support/commandLine.ts";
import { filesIn } from "../support/exports.ts";
import { trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";

vi.mock("../../src/main/jobs/workerQueue.ts", () => ({}));
vi.mock("../../src/main/server/routeThread.ts", () => ({}));

const PAGE = join(import.meta.dirname, "../../out/renderer");
const ROUTES = [
  ...new Set(
    apiOf({})
      .route("/projects/:id", projectRoutes({}))
      .routes.map(({ method, path }) => `${method} /api${path.replace(":id", "1")}`),
  ),
]
  .map((route) => route.split(" "))
  .filter(([method]) => method !== "ALL");
const FILES = ["", "no-such-file", ...readdirSync(PAGE, { recursive: true, encoding: "utf8" })].map((name) => [
  "GET",
  `/${name}`,
]);

/** Gives the response as soon as its head has come, which is all that the event stream ever ends. */
function ask(url, headers = {}, method = "GET", body = "") {
  return new Promise((resolve, reject) => {
    const asking = request(url, { method, headers, agent: false }, (response) => resolve(response.resume()));
    asking.on("error", reject).end(body);
    onTestFinished(() => void asking.destroy());
  });
}

async function enter(...words) {
  const { address, home } = await serveApp(...words);
  const { origin, port } = new URL(address);
  const [setCookie] = (await ask(address)).headers["set-cookie"];
  return { address, home, origin, port, setCookie, cookie: setCookie.split(";")[0] };
}

test("every route and file is refused without the token, or with a foreign Host or Origin", async () => {
  const { address, origin, port, setCookie, cookie } = await enter();
  expect(setCookie).toMatch(new RegExp(`^asktree-${port}=.*HttpOnly; SameSite=Strict`));
  expect(ROUTES.map(([, path]) => path)).toEqual(expect.arrayContaining(["/api/events", "/api/projects/1/export"]));

  for (const [method, path] of [...ROUTES, ...FILES, ["OPTIONS", "/api/home"], ["HEAD", "/"]]) {
    const attempts = [
      [401, { origin }],
      [401, { origin, cookie: `asktree-${port}=guess` }],
      [401, { origin }, "with the spent token"],
      [403, { origin, cookie, host: `shop.example:${port}` }],
      [403, { cookie, origin: "https://shop.example" }],
      [403, { cookie, origin: "null" }],
      [403, { cookie, origin: origin.replace(/\d+$/, "1") }],
      [403, method === "GET" ? { cookie, "sec-fetch-site": "same-site" } : { cookie }],
      ...(path.startsWith("/api/") ? [[403, { origin, cookie, "sec-fetch-dest": "image" }]] : []),
    ];
    const answers = await Promise.all(
      attempts.map(([, headers, token]) =>
        ask(origin + path + (token ? new URL(address).search : ""), headers, method),
      ),
    );
    expect(
      answers.map(({ statusCode }) => statusCode),
      `${method} ${path}`,
    ).toEqual(attempts.map(([status]) => status));
  }

  expect((await ask(`${origin}/api/cancel`, { cookie, origin }, "POST")).statusCode).toBe(200);
  const page = await ask(origin, { cookie });
  expect(page.headers["content-security-policy"]).toContain("default-src 'self'");
  expect(page.headers["referrer-policy"]).toBe("no-referrer");
  for (const way of ["/..%2fmain/cli.js", "/%2e%2e%2f%2e%2e%2fpackage.json", "/..%5c..%5cpackage.json"])
    expect((await ask(origin + way, { cookie })).statusCode).toBe(404);
});

test("no GET changes anything, and no route takes a body past its limit", async () => {
  const { path, fit } = await trained(tentShop(200));
  curate({ path }, "Report visits", () => ({ tracking: { beacon: "/collect" } }));
  const { origin, cookie } = await enter(path);
  const query = new URLSearchParams({
    path: dirname(path),
    step: fit.steps[0].id,
    question: "shopper:party",
    product: "winter-solo",
    search: "tent",
    field: "price",
    table: "products",
    from: "0",
    count: "5",
  });

  const before = filesIn(dirname(path));
  for (const [, route] of ROUTES.filter(([method]) => method === "GET"))
    expect([route, (await ask(`${origin}${route}?${query}`, { cookie })).statusCode]).toEqual([route, 200]);
  await expect.poll(() => readdirSync(dirname(path))).toEqual(Object.keys(before));
  expect(readFileSync(path).equals(before["shop.asktree"])).toBe(true);

  // Only the length is sent, so an answer shows that nothing waited for the body.
  for (const [method, route] of ROUTES.filter(([each]) => each !== "GET")) {
    const length = /import(\/preview)?$/.test(route) ? 501e6 : 51e6;
    const headers = { cookie, origin, "content-type": "application/json", "content-length": length };
    expect([route, (await ask(origin + route, headers, method)).statusCode]).toEqual([route, 400]);
  }
});
