import { request } from "node:http";
import { expect, test } from "vitest";
import { serveApp } from "../support/commandLine.ts";

function ask(url, headers = {}, method = "GET") {
  return new Promise((resolve, reject) => {
    request(url, { method, headers }, (response) => resolve(response.resume()))
      .on("error", reject)
      .end();
  });
}

test("only the browser that brought the token is let in, and only from the app's own page", async () => {
  const { address } = await serveApp();
  const { origin, port } = new URL(address);
  const status = async (...words) => (await ask(...words)).statusCode;
  expect(await status(`${origin}/api/home`)).toBe(401);
  expect(await status(`${origin}/?token=guess`)).toBe(401);

  const [setCookie] = (await ask(address)).headers["set-cookie"];
  expect(setCookie).toMatch(new RegExp(`^asktree-${port}=.*HttpOnly; SameSite=Strict`));
  expect(await status(address)).toBe(401);

  const cookie = setCookie.split(";")[0];
  expect((await ask(origin, { cookie })).headers["content-security-policy"]).toContain("default-src 'self'");
  expect(await status(`${origin}/api/home`, { cookie })).toBe(200);
  expect(await status(`${origin}/api/home`, { cookie, host: `shop.example:${port}` })).toBe(403);
  expect(await status(`${origin}/api/cancel`, { cookie, origin: "http://127.0.0.1:1" }, "POST")).toBe(403);
  expect(await status(`${origin}/api/cancel`, { cookie }, "POST")).toBe(403);
  expect(await status(`${origin}/api/cancel`, { cookie, origin }, "POST")).toBe(200);
});
