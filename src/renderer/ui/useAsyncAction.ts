import { useState } from "react";

type Errand<Result> = { working?: boolean; result?: Result; error?: Error };

/** Work that a click starts and that changes nothing; as a mutation, it would have every query fetched again. */
export function useErrand<Result>() {
  const [{ working = false, result, error = null }, set] = useState<Errand<Result>>({});
  const run = (work: () => Promise<Result>) => {
    if (working) return;
    set({ working: true, result });
    work().then(
      (done) => set({ result: done }),
      (failure: unknown) => set({ error: failure instanceof Error ? failure : new Error(String(failure)) }),
    );
  };
  return { working, result, error, run };
}
