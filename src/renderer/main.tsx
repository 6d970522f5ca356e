import "@fontsource-variable/inter/index.css";
import "@mantine/core/styles.css";
import "@mantine/dropzone/styles.css";
import "./app/colours.css";
import { MantineProvider } from "@mantine/core";
import { MutationCache, type Query, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { App } from "./app/App.tsx";
import { storedScheme } from "./app/colourScheme.tsx";
import { cssVariables, theme } from "./app/theme.ts";

// The server is on this computer, so being offline must not pause anything, and a retry would fail again.
const queries: QueryClient = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: "always" }, mutations: { networkMode: "always" } },
  mutationCache: new MutationCache({
    // An edit is done when the screen shows it. Slow figures, marked as `background`, follow in their own time.
    onSuccess(_result, _input, _context, mutation) {
      if (mutation.meta?.readOnly) return undefined;
      const slow = { predicate: ({ meta }: Pick<Query, "meta">) => Boolean(meta?.background) };
      // The server answers one request at a time, and the flowchart is most likely on screen.
      const first = queries.invalidateQueries({ queryKey: ["finder"] });
      // Invalidating alone would let a first load that is under way finish, with what was true before the edit.
      void queries.cancelQueries(slow).then(() => queries.invalidateQueries(slow));
      const rest = queries.invalidateQueries({
        predicate: ({ meta, queryKey }) => !meta?.background && queryKey[0] !== "finder",
      });
      return Promise.all([first, rest]);
    },
  }),
});

createRoot(document.body.appendChild(document.createElement("div"))).render(
  <MantineProvider theme={theme} cssVariablesResolver={cssVariables} colorSchemeManager={await storedScheme()}>
    <QueryClientProvider client={queries}>
      <App />
    </QueryClientProvider>
  </MantineProvider>,
);
