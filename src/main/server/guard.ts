import { randomBytes } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import type { HonoRequest } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { createMiddleware } from "hono/factory";
import { limitedTo } from "./valid.ts";

export const HOST = "127.0.0.1";

/** The most that a request may carry, but for the files of an import, which have a limit of their own. */
const MAX_BODY_MEGABYTES = 50;
const UPLOAD = /^\/api\/projects\/\d+\/import(\/preview)?$/;

const limited = limitedTo(MAX_BODY_MEGABYTES, "This request");

/**
 * Lets in only the browser that first brings the token, which becomes a cookie. Host is checked against DNS rebinding,
 * and Origin because pages on other local ports count as the same site.
 */
export function createGuard() {
  const token = secret();
  const session = secret();
  let spent = false;

  const guard = createMiddleware<{ Bindings: HttpBindings }>(async (c, next) => {
    const port = c.env.incoming.socket.localPort;
    const origin = c.req.header("Origin") ?? (c.req.method === "GET" ? `http://${HOST}:${port}` : undefined);
    if (c.req.header("Host") !== `${HOST}:${port}` || origin !== `http://${HOST}:${port}` || isPlanted(c.req))
      return c.text("Forbidden.", 403);

    // Cookies are shared among ports, so each running app needs its own name.
    const cookie = `asktree-${port}`;
    if (!spent && c.req.query("token") === token) {
      spent = true;
      setCookie(c, cookie, session, { httpOnly: true, sameSite: "Strict" });
    } else if (getCookie(c, cookie) !== session) {
      return c.text("This address works in the first browser that opens it. Start Asktree again for a new one.", 401);
    }
    return c.req.query("token") ? c.redirect("/") : UPLOAD.test(c.req.path) ? next() : limited(c, next);
  });
  return { token, guard };
}

/** A GET with no Origin may still come from a page on another port, or from the address of a picture in a project. */
function isPlanted(request: HonoRequest): boolean {
  const isPicture = request.header("Sec-Fetch-Dest") === "image";
  return request.header("Sec-Fetch-Site") === "same-site" || (isPicture && request.path.startsWith("/api/"));
}

function secret(): string {
  return randomBytes(24).toString("base64url");
}
