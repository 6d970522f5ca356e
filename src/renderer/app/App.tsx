import { Box } from "@mantine/core";
import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { WelcomeScreen } from "../screens/welcome/WelcomeScreen.tsx";
import { ErrorDialog } from "../ui/ErrorAlert.tsx";
import { ErrorBoundary } from "../ui/ErrorBoundary.tsx";
import { useRoute } from "../ui/route.ts";
import { SchemeMenu } from "./colourScheme.tsx";
import { JobDialog } from "./JobDialog.tsx";
import { ProjectScreen } from "./ProjectScreen.tsx";
import { StrayDrop } from "./StrayDrop.tsx";
import { useDoubleClickGuard } from "./useDoubleClickGuard.ts";

export function App() {
  const [section, id, tab] = useRoute();
  useDoubleClickGuard();
  return (
    <>
      <ErrorBoundary what="Asktree" retryOn={id}>
        {section === "projects" && id ? (
          <ProjectScreen key={id} id={id} tab={tab} />
        ) : (
          <>
            <WelcomeScreen action={section} />
            <Box pos="absolute" top={12} right={16}>
              <SchemeMenu />
            </Box>
          </>
        )}
      </ErrorBoundary>
      <JobDialog />
      <UnhandledError />
      <StrayDrop />
    </>
  );
}

/** Shows an edit that failed after its field or dialog, which would have shown the error, was closed. */
function UnhandledError() {
  const queries = useQueryClient();
  const [error, setError] = useState<Error | null>(null);
  useEffect(() => {
    const observers = new WeakMap<object, { hasListeners(): boolean }>();
    return queries.getMutationCache().subscribe((event) => {
      if (event.type === "observerAdded") observers.set(event.mutation, event.observer);
      if (event.type === "observerRemoved") observers.delete(event.mutation);
      if (event.type === "updated" && event.action.type === "error" && !observers.get(event.mutation)?.hasListeners())
        setError(event.action.error);
    });
  }, [queries]);
  return error && <ErrorDialog error={error} onClose={() => setError(null)} />;
}
