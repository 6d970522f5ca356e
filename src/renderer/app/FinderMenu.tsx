import { Button, Menu } from "@mantine/core";
import { IconCheck, IconChevronDown, IconFilter, IconPencil, IconPlus, IconTrash } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Scope } from "../../core/shop/scope.ts";
import { answer, projectApi } from "../ui/api.ts";
import { Confirm } from "../ui/Confirm.tsx";
import { Mishap } from "../ui/ErrorDialog.tsx";
import { RenameDialog } from "./RenameDialog.tsx";
import { FinderDialog } from "../ui/FinderDialog.tsx";
import { type OpenProject, useFinder } from "../ui/openProject.ts";

export function FinderMenu({ project }: { project: OpenProject }) {
  const [dialog, setDialog] = useState<{ changing?: string; scope?: Scope }>();
  const [asking, setAsking] = useState<"rename" | "delete">();
  const deleting = useMutation({
    mutationFn: (finder: string) => answer(projectApi.finder.$delete({ param: { id: project.id }, json: { finder } })),
  });
  const [opened, setOpened] = useState(false);
  // The menu is on every screen, and a whole finder is too much to load until she opens it.
  const view = useFinder(project, opened);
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
      {dialog && <FinderDialog project={project} {...dialog} onClose={() => setDialog(undefined)} />}
      {asking === "rename" && <RenameDialog project={project} onClose={() => setAsking(undefined)} />}
      {asking === "delete" && (
        <Confirm
          title={`Delete the finder “${project.finder}”?`}
          verb="Delete"
          onClose={() => setAsking(undefined)}
          onConfirm={() => deleting.mutate(project.finder ?? "")}
        >
          Its wording, rules and versions go with it, and Undo cannot bring them back. Your data and your exports stay.
        </Confirm>
      )}
      <Mishap error={deleting.error} onClose={deleting.reset} />
    </>
  );
}
