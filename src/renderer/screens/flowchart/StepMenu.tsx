import { Menu, Text } from "@mantine/core";
import type { ReactElement } from "react";
import type { Action } from "../../ui/action.ts";
import { keyNames } from "../../ui/keys.ts";

type Props = { actions: Action[]; opened?: boolean; onChange?: (opened: boolean) => void; children: ReactElement };

export function StepMenu({ actions, children, ...state }: Props) {
  return (
    <Menu position="bottom-end" shadow="md" returnFocus {...state}>
      <Menu.Target>{children}</Menu.Target>
      <Menu.Dropdown>
        {actions.map(({ label, keys, run }) => (
          <Menu.Item
            key={label}
            disabled={!run}
            onClick={() => run?.()}
            rightSection={
              keys && (
                <Text size="xs" c="dimmed" pl="md" aria-hidden>
                  {keyNames(keys).join("+")}
                </Text>
              )
            }
          >
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
