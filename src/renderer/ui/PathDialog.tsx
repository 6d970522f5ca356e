import { ActionIcon, Group, NavLink, Paper, ScrollArea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { IconArrowUp, IconFolder, IconSitemap } from "@tabler/icons-react";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import type { Dialogs } from "../../main/server/appRoutes.ts";
import { api, fetchJson, useHome } from "./api.ts";
import { FormDialog } from "./Form.tsx";
import { Note } from "./text.ts";

/** Asks for a path: with the system's dialog in the desktop window, and with our own in a browser. */
export function PathDialog(request: PathRequest) {
  const home = useHome().data;
  if (!home) return null;
  return home.hasDialogs ? <NativeDialog {...request} /> : <PathPicker {...request} separator={home.separator} />;
}

function NativeDialog({ purpose, folder, onChosen, onClose }: PathRequest) {
  const ask = useEffectEvent(async () => {
    const { path } = await fetchJson(api.dialog.$post({ json: { purpose, path: folder } }));
    if (path) onChosen(path);
    else onClose();
  });
  useEffect(() => void ask(), []);
  return null;
}

type PathRequest = {
  purpose: Parameters<Dialogs>[0];
  /** Where to start looking. */
  folder: string;
  onChosen: (path: string) => void;
  onClose: () => void;
  /** What choosing starts. If it fails, our own dialog stays and says why. */
  action?: { isPending: boolean; error: Error | null };
};

const TITLES = { open: "Open a project", new: "New project", folder: "Choose a folder" };
const SUBMIT = { open: undefined, new: "Create project", folder: "Choose this folder" };

function PathPicker(props: PathRequest & { separator: string }) {
  const { purpose, folder: start, separator, action, onChosen, onClose } = props;
  const form = useForm({ initialValues: { folder: start, name: "" } });
  const { folder, name } = form.values;
  const setFolder = (path: string) => form.setFieldValue("folder", path);
  const { data: listing, error } = useQuery({
    queryKey: ["folder", folder],
    queryFn: () => fetchJson(api.folder.$get({ query: { path: folder || separator } })),
    placeholderData: keepPreviousData,
  });
  const entries = listing?.entries.filter(({ isFolder }) => isFolder || purpose !== "folder") ?? [];
  const badName = /[\\/:*?"<>|]/.test(name) && `A name cannot contain \\ / : * ? " < > |`;

  return (
    <FormDialog
      title={TITLES[purpose]}
      size="lg"
      action={action}
      submit={SUBMIT[purpose]}
      ready={!error && (purpose === "new" ? name.trim() !== "" && !badName : purpose === "folder")}
      onSubmit={() => onChosen(purpose === "new" ? folder + separator + name.trim() : folder)}
      onClose={onClose}
    >
      {purpose === "new" && (
        <TextInput label="Name" placeholder="My shop" data-autofocus {...form.getInputProps("name")} error={badName} />
      )}
      <Group gap="xs" align="flex-start">
        <TextInput label="Folder" flex={1} {...form.getInputProps("folder")} error={error?.message} />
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
          {entries.length === 0 && <Note p="sm">There are no projects or folders here.</Note>}
        </ScrollArea>
      </Paper>
    </FormDialog>
  );
}
