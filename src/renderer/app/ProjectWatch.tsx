import { Affix, Alert } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { IconInfoCircle } from "@tabler/icons-react";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useRef } from "react";
import { fetchJson, projectApi } from "../ui/api.ts";
import { useProject } from "../ui/project.ts";
import { useAsyncAction } from "../ui/useAsyncAction.ts";

const POLL_MS = 2000;

/** Refreshes the screen when another window or the command line changes the project, and shows notices about its file. */
export function ProjectWatch() {
  const { id } = useProject();
  const queries = useQueryClient();
  const shown = useRef<string>(undefined);
  const { data, refetch } = useQuery({
    queryKey: ["watch", id],
    refetchInterval: POLL_MS,
    async queryFn({ queryKey }) {
      // After an edit in this window, everything is being fetched again already.
      const refreshing = queries.getQueryState(queryKey)?.isInvalidated;
      const watched = await fetchJson(projectApi.watch.$get({ param: { id } }));
      if (shown.current !== undefined && shown.current !== watched.stamp && !refreshing)
        void queries.invalidateQueries({ predicate: (query) => query.queryKey[0] !== "watch" });
      shown.current = watched.stamp;
      return watched;
    },
  });
  // Windows side by side are always visible, so the query itself sees no return to this one.
  useWindowEvent("focus", () => void refetch({ cancelRefetch: false }));
  const dismissing = useAsyncAction(() => fetchJson(projectApi.watch.notice.$delete({ param: { id } })));

  return (
    data?.notice && (
      <Affix position={{ bottom: 48, left: 16 }} zIndex={150}>
        <Alert
          variant="default"
          icon={<IconInfoCircle />}
          title="About this project"
          maw={460}
          withCloseButton
          closeButtonLabel="Close this notice"
          onClose={() => dismissing.mutate()}
          styles={{ root: { boxShadow: "var(--mantine-shadow-md)" } }}
        >
          {data.notice}
        </Alert>
      </Affix>
    )
  );
}
