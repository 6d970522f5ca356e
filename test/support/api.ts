import { serveApp } from "./commandLine.ts";

/** Serves a project, and gives a function that asks its API: with a body, by POST. */
export async function enter(path) {
  const { address } = await serveApp(path);
  const { origin } = new URL(address);
  const [cookie] = (await fetch(address, { redirect: "manual" })).headers.get("set-cookie").split(";");
  return async (route, body) => {
    const headers = { cookie, origin, "content-type": "application/json" };
    const sent = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`${origin}/api${route}`, { headers, ...sent });
    return { status: response.status, ...(response.ok ? await response.json() : { error: await response.text() }) };
  };
}
