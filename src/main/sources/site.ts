import { setTimeout as sleep } from "node:timers/promises";
import type { ZodType } from "zod";
import { version } from "../../../package.json";
import { InputError } from "../../core/lib/inputError.ts";
import type { Progress } from "../../core/lib/progress.ts";
import { MAX_MEGABYTES, MAX_PAGE_MEGABYTES } from "./files/limits.ts";

/** In milliseconds: the least time between two requests, and the most that one may take. */
export type Pace = { gap: number; timeout: number };

export const PACE: Pace = { gap: 1000, timeout: 30_000 };

const RETRIES = 2;
const MAX_REDIRECTS = 5;
const LONGEST_WAIT = 60_000;
/** How often a wait looks whether it has been cancelled. */
const TICK = 200;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
/** 430 is Shopify's rejection of a suspected bot. */
const REFUSALS = new Set([403, 429, 430]);
const HEADERS = {
  "user-agent": `Asktree/${version} (reads a shop's catalog for its owner)`,
  accept: "application/json",
};

/** A `status` of 0 says that there was no answer. */
export class SiteError extends InputError {
  status = 0;
}

export type SiteResponse = { status: number; headers: Headers; text: string };
export type Site = ReturnType<typeof openSite>;

/** Asks one site, and no other, a request at a time. */
export function openSite(address: URL, progress: Progress, { gap, timeout }: Pace) {
  let { origin } = address;
  let [notBefore, received, done] = [0, 0, 0];
  let doing = `Looking for a shop at ${address.host}`;

  function fault(problem: string, status = 0): SiteError {
    return Object.assign(new SiteError(`${address.host} ${problem}`), { status });
  }

  const locked = () => fault("is behind a password.", 401);

  async function cancellable<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const over = new AbortController();
    const watch = async (): Promise<never> => {
      for (;;) {
        progress(doing, done);
        await sleep(TICK, undefined, { signal: over.signal });
      }
    };
    try {
      return await Promise.race([work(over.signal), watch()]);
    } finally {
      over.abort();
    }
  }

  async function textOf({ body }: Response): Promise<string> {
    const chunks: Uint8Array[] = [];
    const start = received;
    for await (const chunk of body ?? []) {
      received += chunk.length;
      if (received - start > MAX_PAGE_MEGABYTES * 1e6 || received > MAX_MEGABYTES * 1e6)
        throw fault(
          `sends more than the limit of ${MAX_PAGE_MEGABYTES} MB a page, or ${MAX_MEGABYTES} MB in all.`,
          413,
        );
      chunks.push(chunk);
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
  }

  async function once(url: URL, body?: string): Promise<SiteResponse> {
    await cancellable((signal) => sleep(Math.max(0, notBefore - Date.now()), undefined, { signal }));
    return cancellable(async (signal) => {
      const late = AbortSignal.timeout(timeout);
      try {
        const response = await fetch(url, {
          headers: HEADERS,
          ...(body && { method: "POST", headers: { ...HEADERS, "content-type": "application/json" }, body }),
          redirect: "manual",
          signal: AbortSignal.any([signal, late]),
        });
        return { status: response.status, headers: response.headers, text: await textOf(response) };
      } catch (error) {
        if (error instanceof SiteError) throw error;
        const text = late.aborted
          ? "took too long to answer."
          : "could not be reached. Check the address and your connection.";
        return { status: 0, headers: new Headers(), text };
      } finally {
        notBefore = Date.now() + gap;
      }
    });
  }

  async function retried(url: URL, body?: string): Promise<SiteResponse> {
    for (let retry = 1; ; retry++) {
      const reply = await once(url, body);
      if (reply.status !== 0 && reply.status !== 429 && reply.status < 500) return reply;
      const wait = Math.max(retryAfter(reply.headers), gap * 2 ** retry);
      if (retry > RETRIES || wait > LONGEST_WAIT) return reply;
      notBefore = Date.now() + wait;
    }
  }

  /** Gives any reply that is the site's own word on `path`, such as 404. With a `json`, it is a POST. */
  async function ask(path: string, json?: unknown): Promise<SiteResponse> {
    let url = new URL(origin + path);
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      const reply = await retried(url, JSON.stringify(json));
      const { status, headers, text } = reply;
      if (status === 0) throw fault(text);
      if (status === 401) throw locked();
      if (REFUSALS.has(status)) throw fault(`refuses to be read by Asktree (error ${status}).`, status);
      if (status >= 500) throw fault(`has a fault of its own (error ${status}). Try again later.`, status);
      const next = REDIRECTS.has(status) && URL.parse(headers.get("location") ?? "", url.href);
      if (!next) return reply;
      if (!isSameSite(url, next))
        throw fault(`sends its visitors on to ${next.origin}. If that is your shop, use that address.`, status);
      if (/\/password\/?$/.test(next.pathname)) throw locked();
      url = next;
      ({ origin } = next);
    }
    throw fault("redirects in a circle.", 310);
  }

  return {
    ask,
    fault,
    locked,
    origin: () => origin,
    /** Says what the requests that follow are for. */
    report(now: string, share: number): void {
      [doing, done] = [now, share];
    },
    /** For a reply that has to be what was asked for. */
    expect<T>(schema: ZodType<T>, reply: SiteResponse): T {
      const content = contentOf(schema, reply);
      if (content !== undefined) return content;
      const what = reply.status === 200 ? "something else" : `error ${reply.status}`;
      throw fault(`answered with ${what} partway through.`, reply.status);
    },
  };
}

/** What a reply holds, if it is a success and JSON of this shape. */
export function contentOf<T>(schema: ZodType<T>, { status, text }: SiteResponse): T | undefined {
  try {
    return status === 200 ? schema.safeParse(JSON.parse(text)).data : undefined;
  } catch {
    return undefined;
  }
}

/** A redirect may add or drop "www.", and move to https, but never away from it. */
export function isSameSite(from: URL, to: URL): boolean {
  const [one, other] = [from, to].map(({ host }) => host.replace(/^www\./, ""));
  return one === other && [from.protocol, "https:"].includes(to.protocol) && !to.username && !to.password;
}

/** For what a catalog can do without: a failure gives its cause in place of the result. */
export async function optional<T>(reading: Promise<T>): Promise<{ read?: T; failure?: SiteError }> {
  try {
    return { read: await reading };
  } catch (error) {
    if (error instanceof SiteError) return { failure: error };
    throw error;
  }
}

export function isRefusal(failure: SiteError | undefined): boolean {
  return failure !== undefined && REFUSALS.has(failure.status);
}

/** The header holds seconds, or a date. */
function retryAfter(headers: Headers): number {
  const written = headers.get("retry-after") ?? "";
  return Number(written) * 1000 || Date.parse(written) - Date.now() || 0;
}
