import { ActionIcon, Button, Group, Modal, NavLink, Paper, ScrollArea, Stack, Text, TextInput } from "@mantine/core";
import { IconArrowUp, IconFolder, IconSitemap } from "@tabler/icons-react";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Dialogs } from "../../main/server/appRoutes.ts";
import { answer, api } from "./api.ts";
import { DialogButtons, Form } from "./Form.tsx";

export type PathRequest = {
  purpose: Parameters<Dialogs>[0];
  /** Where to start looking. */
  folder: string;
  onChosen: (path: string) => void;
  onClose: () => void;
};

const TITLES = { open: "Open a project", new: "New project", folder: "Choose a folder" };

export function PathPicker({
  purpose,
  folder: start,
  separator,
  onChosen,
  onClose,
}: PathRequest & { separator: string }) {
  const [folder, setFolder] = useState(start);
  const [name, setName] = useState("");
  const { data: listing, error } = useQuery({
    queryKey: ["folder", folder],
    queryFn: () => answer(api.folder.$get({ query: { path: folder || separator } })),
    placeholderData: keepPreviousData,
  });
  const entries = listing?.entries.filter(({ isFolder }) => isFolder || purpose !== "folder") ?? [];
  const badName = /[\\/:*?"<>|]/.test(name) && `A name cannot contain \\ / : * ? " < > |`;

  return (
    <Modal opened title={TITLES[purpose]} onClose={onClose} size="lg">
      <Form
        onSubmit={() => {
          if (purpose !== "open") onChosen(purpose === "new" ? folder + separator + name.trim() : folder);
        }}
      >
        <Stack gap="sm">
          {purpose === "new" && (
            <TextInput
              label="Name"
              placeholder="My shop"
              data-autofocus
              value={name}
              error={badName}
              onChange={(event) => setName(event.target.value)}
            />
          )}
          <Group gap="xs" align="flex-start">
            <TextInput
              label="Folder"
              flex={1}
              value={folder}
              error={error?.message}
              onChange={(event) => setFolder(event.target.value)}
            />
            <ActionIcon
              variant="default"
              size={36}
              mt={25}
              aria-label="Up one folder"
              onClick={() => setFolder(listing?.parent ?? start)}
            >
              <IconArrowUp size={18} />
            </ActionIcon>
          </Group>
          <Paper withBorder>
            <ScrollArea h={purpose === "new" ? 150 : 260}>
              {entries.map(({ name: label, path, isFolder }) => (
                <NavLink
                  key={path}
                  component="button"
                  type="button"
                  label={label}
                  leftSection={isFolder ? <IconFolder size={18} /> : <IconSitemap size={18} />}
                  onClick={() => (isFolder ? setFolder(path) : purpose === "open" && onChosen(path))}
                />
              ))}
              {entries.length === 0 && (
                <Text size="sm" c="dimmed" p="sm">
                  There are no projects or folders here.
                </Text>
              )}
            </ScrollArea>
          </Paper>
          <DialogButtons onCancel={onClose}>
            {purpose === "new" && (
              <Button type="submit" disabled={!name.trim() || Boolean(badName || error)}>
                Create project
              </Button>
            )}
            {purpose === "folder" && (
              <Button type="submit" disabled={Boolean(error)}>
                Choose this folder
              </Button>
            )}
          </DialogButtons>
        </Stack>
      </Form>
    </Modal>
  );
}
