import { ActionIcon } from "@mantine/core";
import type { TablerIcon } from "@tabler/icons-react";
import { type UserAction, keyNames } from "./keys.ts";

export function hintOf({ label, keys }: UserAction): string {
  return keys ? `${label} (${keyNames(keys).join("+")})` : label;
}

export function ActionButton({ action, Icon, pressed }: { action: UserAction; Icon: TablerIcon; pressed?: boolean }) {
  return (
    <ActionIcon
      variant={pressed ? "light" : "subtle"}
      color="gray"
      size={28}
      aria-label={action.label}
      aria-pressed={pressed}
      data-repeatable
      title={hintOf(action)}
      disabled={!action.run}
      bg={action.run ? undefined : "none"}
      onClick={() => action.run?.()}
    >
      <Icon size={17} />
    </ActionIcon>
  );
}
