import { ActionIcon, Menu, Text } from "@mantine/core";
import { IconDots } from "@tabler/icons-react";
import { Hint } from "../../ui/text.ts";
import type { DeleteTarget } from "./DeleteDialog.tsx";
import type { PastCase } from "./useCases.ts";

const KINDS = { order: "Order", review: "Review", visit: "Finder visit", kept: "Kept by you" };

export function titleOf({ ref, number, shopper, date }: PastCase): string {
  const listed = /^case:(.*)/.exec(shopper ?? "")?.[1];
  // A row that had no id of its own is known by a code, which would mean nothing on screen.
  const name = listed === undefined ? [KINDS[ref.kind], number] : ["Case", listed.includes(":") ? "" : listed];
  return [name.filter(Boolean).join(" "), date].filter(Boolean).join(", ");
}

/** A past case in two lines: what was chosen, then what it is and what the shopper had said. */
export function CaseSummary({ past }: { past: PastCase }) {
  const [bag, said] = [past.bag.map(({ name }) => name).join(" + ") || "Chose nothing", past.said.join(" · ")];
  return (
    <div style={{ minWidth: 0, flex: 1 }}>
      <Text size="sm" fw={500} truncate title={bag}>
        {bag}
      </Text>
      <Hint truncate title={said}>
        {[titleOf(past), said].filter(Boolean).join(" · ")}
      </Hint>
    </div>
  );
}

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
