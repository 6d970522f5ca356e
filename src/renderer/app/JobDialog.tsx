import { Affix, Button, Group, Modal, Paper, Progress, Stack } from "@mantine/core";
import { useDocumentVisibility } from "@mantine/hooks";
import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { JobState } from "../../main/jobs/jobs.ts";
import { api } from "../ui/api.ts";
import { Note } from "../ui/text.ts";

/** A task with no title here is named by what it is doing. */
const TITLES: Partial<Record<string, string>> = {
  previewImport: "Reading your files",
  needs: "Reading your reviews",
  evaluate: "Testing your finder",
  import: "Importing your files",
  importShop: "Reading your shop",
  startFromShop: "Drafting a finder from your shop",
  train: "Learning your finder",
  export: "Exporting your finder",
  reshape: "Changing your finder",
  tallyVisits: "Counting the visits",
  sample: "Setting up the sample shop",
};

/** Most edits are jobs that are over sooner than this, and a dialog would only flash. */
const DIALOG_DELAY_MS = 400;

/** Shows whatever long task the server is running, even one begun before this page was loaded. */
export function JobDialog() {
  const queries = useQueryClient();
  const [job, setJob] = useState<JobState>(null);
  const [slow, setSlow] = useState(false);

  const visible = useDocumentVisibility() === "visible";

  useEffect(() => {
    // A browser has six connections for all its tabs, so one that is out of sight gives its own up.
    if (!visible) return undefined;
    const events = new EventSource("/api/events");
    let running = false;
    let waiting: number | undefined;
    events.addEventListener("message", ({ data }) => {
      const state: JobState = JSON.parse(data);
      const awaited = state !== null && !state.background;
      // A job that this page is waiting for refreshes the screen itself.
      if (running && !awaited && queries.isMutating() === 0) void queries.invalidateQueries();
      if (running !== awaited) {
        clearTimeout(waiting);
        setSlow(false);
        if (awaited) waiting = window.setTimeout(() => setSlow(true), DIALOG_DELAY_MS);
      }
      running = awaited;
      setJob(state);
    });
    events.addEventListener("error", () => setJob(null));
    return () => {
      clearTimeout(waiting);
      events.close();
    };
  }, [queries, visible]);

  if (job?.background) {
    return (
      <Affix position={{ bottom: 56, left: "calc(50% - 190px)" }} zIndex={1000}>
        <Paper component="section" aria-label="Work in progress" withBorder shadow="md" p="sm" w={380}>
          <JobProgress {...job} />
        </Paper>
      </Affix>
    );
  }
  return (
    job &&
    slow && (
      <Modal opened title={TITLES[job.name] ?? job.doing} withCloseButton={false} onClose={() => {}} size="sm">
        <JobProgress {...job} />
      </Modal>
    )
  );
}

function JobProgress({ doing, done }: NonNullable<JobState>) {
  return (
    <Stack gap="sm">
      <Progress value={100 * done} aria-label="Progress" />
      <Group justify="space-between" wrap="nowrap">
        <Note truncate>{doing}…</Note>
        <Button variant="default" size="xs" flex="none" onClick={() => void api.cancel.$post()}>
          Cancel
        </Button>
      </Group>
    </Stack>
  );
}
