import { Button, Menu } from "@mantine/core";
import { IconCheck, IconChevronDown, IconFilter, IconPlus } from "@tabler/icons-react";
import { useState } from "react";
import type { Scope } from "../../core/catalog/scope.ts";
import { FinderDialog } from "./FinderDialog.tsx";
import { type OpenProject, useFinder } from "./openProject.ts";

export function FinderMenu({ project }: { project: OpenProject }) {
  const [dialog, setDialog] = useState<{ changing?: string; scope?: Scope }>();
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
          <Menu.Item leftSection={<IconPlus size={15} />} onClick={() => setDialog({})}>
            New finder…
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {dialog && <FinderDialog project={project} {...dialog} onClose={() => setDialog(undefined)} />}
    </>
  );
}
