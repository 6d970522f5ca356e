import type { Page } from "playwright-core";

/** Milliseconds after the last key or click, to the frames that showed each of these. */
type Seen = { answered: number; flowchart?: number; progress?: number; done: number };

declare global {
  /** Resolves once nothing has been asked for, or has changed, for a while. */
  var settled: () => Promise<Seen>;
}

/** Watches from inside the page, where the browser's driver adds nothing to a time. */
export async function watchPage(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const QUIET_MS = 350;
    let [began, stirred, waiting, reread] = [0, 0, 0, false];
    let seen: Partial<Seen> = {};

    for (const type of ["keydown", "click"])
      addEventListener(
        type,
        ({ timeStamp }) => ([began, stirred, seen, reread] = [timeStamp, timeStamp, {}, false]),
        true,
      );

    // What changes inside the widget's shadow tree is hidden from the observer below.
    addEventListener("click", () =>
      requestAnimationFrame(() => setTimeout(() => (seen.done ??= performance.now() - began))),
    );

    const plainFetch = fetch;
    globalThis.fetch = async (...request) => {
      waiting++;
      try {
        const response = await plainFetch(...request);
        reread ||= new URL(response.url).pathname.endsWith("/finder");
        return response;
      } finally {
        waiting--;
        stirred = performance.now();
      }
    };

    new MutationObserver((changes) => {
      const redrawn =
        reread && changes.some(({ target }) => target.parentElement?.closest("article, .react-flow__nodes"));
      const progress = document.querySelector("[role=progressbar][aria-label=Progress]");
      requestAnimationFrame(() =>
        setTimeout(() => {
          stirred = performance.now();
          seen.done = stirred - began;
          seen.answered ??= seen.done;
          if (redrawn) seen.flowchart ??= seen.done;
          if (progress) seen.progress ??= seen.done;
        }),
      );
    }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });

    globalThis.settled = async () => {
      const stirring = () => waiting > 0 || performance.now() - stirred < QUIET_MS;
      while (stirring()) await new Promise((later) => setTimeout(later, 50));
      return { answered: seen.done ?? 0, done: 0, ...seen };
    };
  });
}
