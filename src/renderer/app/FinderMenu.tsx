import { Button, Menu, TextInput } from "@mantine/core";
import { isNotEmpty, useForm } from "@mantine/form";
import { IconCheck, IconChevronDown, IconFilter, IconPencil, IconPlus, IconTrash } from "@tabler/icons-react";
import { useState } from "react";
import { MAX_WORDING } from "../../core/finder/wording.ts";
import type { Scope } from "../../core/shop/scope.ts";
import { fetchJson, projectApi } from "../ui/api.ts";
import { ErrorDialog } from "../ui/ErrorAlert.tsx";
import { FinderDialog } from "../ui/FinderDialog.tsx";
import { ConfirmDelete, FormDialog } from "../ui/Form.tsx";
import { useProject } from "../ui/project.ts";
import { useAsyncAction } from "../ui/useAsyncAction.ts";
import { useFinder } from "../ui/useFinder.ts";

export function FinderMenu() {
  const project = useProject();
  const [dialog, setDialog] = useState<{ changing?: string; scope?: Scope }>();
  const [asking, setAsking] = useState<"rename" | "delete">();
  const deleting = useAsyncAction((finder: string) =>
    fetchJson(projectApi.finder.$delete({ param: { id: project.id }, json: { finder } })),
  );
  const [opened, setOpened] = useState(false);
  // The menu is on every screen, and a whole finder is too much to load until it is opened.
  const view = useFinder(opened);
  return (
    <>
      <Menu opened={opened} onChange={setOpened} position="bottom-end" shadow="md">
        <Menu.Target>
          <Button
            variant="default"
            size="xs"
            maw="100%"
            aria-label={`Finder: ${project.finder}`}
            rightSection={<IconChevronDown size={14} />}
          >
            {project.finder}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {project.summary.finders.map((name) => (
            <Menu.Item
              key={name}
              leftSection={<IconCheck size={15} opacity={Number(name === project.finder)} />}
              onClick={() => project.showFinder(name)}
            >
              {name}
            </Menu.Item>
          ))}
          <Menu.Divider />
          <Menu.Item
            disabled={view.isPending || view.isFetching}
            leftSection={<IconFilter size={15} />}
            onClick={() => setDialog({ changing: project.finder, scope: view.data?.scope })}
          >
            Change what it covers…
          </Menu.Item>
          <Menu.Item leftSection={<IconPencil size={15} />} onClick={() => setAsking("rename")}>
            Rename…
          </Menu.Item>
          <Menu.Item leftSection={<IconTrash size={15} />} onClick={() => setAsking("delete")}>
            Delete…
          </Menu.Item>
          <Menu.Item leftSection={<IconPlus size={15} />} onClick={() => setDialog({})}>
            New finder…
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {dialog && <FinderDialog {...dialog} onClose={() => setDialog(undefined)} />}
      {asking === "rename" && <RenameDialog onClose={() => setAsking(undefined)} />}
      {asking === "delete" && (
        <ConfirmDelete
          title={`Delete the finder “${project.finder}”?`}
          onClose={() => setAsking(undefined)}
          onConfirm={() => deleting.mutate(project.finder ?? "")}
        >
          Its wording, rules and versions go with it, and Undo cannot bring them back. Your data and your exports stay.
        </ConfirmDelete>
      )}
      <ErrorDialog error={deleting.error} onClose={deleting.reset} />
    </>
  );
}

function RenameDialog({ onClose }: { onClose: () => void }) {
  const { id, finder, showFinder } = useProject();
  const form = useForm({ initialValues: { name: finder ?? "" }, validate: { name: isNotEmpty() } });
  const renaming = useAsyncAction(async (name: string) => {
    await fetchJson(projectApi.finder.$patch({ param: { id }, json: { finder, name } }));
    showFinder(name.trim());
    onClose();
  });
  return (
    <FormDialog
      title="Rename the finder"
      submit="Rename"
      ready={form.isValid()}
      action={renaming}
      onSubmit={form.onSubmit(({ name }) => renaming.mutate(name))}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label="Name"
        description="Shoppers see it as the page's title."
        maxLength={MAX_WORDING}
        {...form.getInputProps("name")}
      />
    </FormDialog>
  );
}
