import { ActionIcon, Menu } from "@mantine/core";
import { IconDots } from "@tabler/icons-react";
import { titleOf } from "./CaseSummary.tsx";
import type { DeleteTarget } from "./DeleteDialog.tsx";
import type { PastCase } from "./useCases.ts";

/** What can be done with any past case. */
export type CaseActions = {
  start: (past: PastCase) => void;
  compare: (past: PastCase) => void;
  remove: (deleteTarget: DeleteTarget) => void;
};

export function CaseMenu({ past, actions }: { past: PastCase; actions: CaseActions }) {
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" aria-label={`More for ${titleOf(past)}`}>
          <IconDots size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={() => actions.compare(past)}>See it beside your shopper</Menu.Item>
        <Menu.Item onClick={() => actions.start(past)}>Start from this case</Menu.Item>
        <Menu.Divider />
        <Menu.Item c="red" onClick={() => actions.remove({ only: past.ref })}>
          Delete this case…
        </Menu.Item>
        {past.ref.kind !== "kept" && (
          <Menu.Item c="red" onClick={() => actions.remove({ shopperOf: past.ref })}>
            Delete everything about this shopper…
          </Menu.Item>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}
