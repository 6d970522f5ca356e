import { Alert, List, Stack, Text, ThemeIcon } from "@mantine/core";
import { Dropzone } from "@mantine/dropzone";
import { IconCheck, IconFileUpload } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { counted } from "../../core/text.ts";
import { answer, projectApi } from "../shell/api.ts";
import { Problem } from "../shell/Problem.tsx";

export function Importer({ id, roomy }: { id: string; roomy: boolean }) {
  const importing = useMutation({
    mutationFn: (files: File[]) => answer(projectApi.import.$post({ param: { id }, form: { files } })),
  });
  return (
    <>
      <Dropzone
        onDrop={(files) => files.length > 0 && importing.mutate(files)}
        loading={importing.isPending}
        py={roomy ? 56 : "md"}
        inputProps={{ "aria-label": "Choose CSV files" }}
      >
        <Stack align="center" gap={4}>
          {roomy && (
            <ThemeIcon size={56} radius="xl" variant="light" mb="xs">
              <IconFileUpload size={28} />
            </ThemeIcon>
          )}
          <Text fw={600}>Drop CSV files here, or click to choose them</Text>
          <Text size="sm" c="dimmed">
            {roomy
              ? "All at once is fine: Asktree tells them apart by their columns."
              : "New shoppers, orders and reviews are added. A products file replaces the catalog."}
          </Text>
        </Stack>
      </Dropzone>
      <Problem error={importing.error} title="Nothing was imported" />
      {importing.data && (
        <Alert
          icon={<IconCheck />}
          title="Imported"
          withCloseButton
          closeButtonLabel="Dismiss"
          onClose={importing.reset}
        >
          {importing.data.result.map(({ file, role, rows, notes }, index) => (
            <div key={index}>
              <b>{file}</b>: {counted(rows, "row")} of {role}
              {notes.length > 0 && (
                <List size="sm">
                  {notes.map((note) => (
                    <List.Item key={note}>{note}</List.Item>
                  ))}
                </List>
              )}
            </div>
          ))}
        </Alert>
      )}
    </>
  );
}
