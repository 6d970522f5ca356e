import { Button, CloseButton, Group, Paper, Stack, Text } from "@mantine/core";
import { IconRefresh } from "@tabler/icons-react";
import { useState } from "react";
import { AddressForm } from "../../ui/AddressForm.tsx";
import { fetchJson, projectApi } from "../../ui/api.ts";
import { RowButton } from "../../ui/buttons.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { useProject } from "../../ui/project.ts";
import { Note } from "../../ui/text.ts";
import { useAsyncAction } from "../../ui/useAsyncAction.ts";
import { FileOutcome } from "./FileOutcome.tsx";

/** Reads the catalog from the shop's site: by its address at first, and with one click after that. */
export function ShopImporter() {
  const { id, summary } = useProject();
  const { address, counts } = summary;
  const [typing, setTyping] = useState(false);
  const read = useAsyncAction(
    (json: { address: string; whole?: true }) => fetchJson(projectApi.import.shop.$post({ param: { id }, json })),
    { onSuccess: (done) => done && setTyping(false) },
  );
  const report = read.data?.result;

  return (
    <>
      {address && !typing ? (
        <Group gap="sm">
          <Button
            variant="default"
            leftSection={<IconRefresh size={18} />}
            loading={read.isPending}
            onClick={() => read.mutate({ address })}
          >
            Refresh from my shop
          </Button>
          <Note>Reads {address} again, and keeps what your files gave.</Note>
          <RowButton onClick={() => setTyping(true)}>Change the address</RowButton>
        </Group>
      ) : typing || counts.products === 0 ? (
        <AddressForm
          label="Or read the catalog from your shop's address"
          submit="Read my shop"
          variant="default"
          initial={address}
          busy={read.isPending}
          onSubmit={(typed) => read.mutate({ address: typed })}
        />
      ) : (
        <Group>
          <RowButton onClick={() => setTyping(true)}>Read the catalog from my shop's address</RowButton>
        </Group>
      )}
      <ErrorAlert error={read.error} title="Your shop was not read" />
      {report && (
        <Paper withBorder p="md" component="section" aria-label="Shop report">
          <Group justify="space-between" mb="sm">
            <Text fw={600} role="status">
              {report.some(({ changed }) => changed) ? "Read from your shop" : "Already up to date"}
            </Text>
            <CloseButton aria-label="Dismiss" onClick={read.reset} />
          </Group>
          <Stack gap="sm">
            {report.map((each) => (
              <FileOutcome
                key={each.role}
                report={each}
                onWhole={() => address && read.mutate({ address, whole: true })}
              />
            ))}
          </Stack>
        </Paper>
      )}
    </>
  );
}
