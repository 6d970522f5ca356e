import { Menu } from "@mantine/core";
import type { ReactElement } from "react";
import { type UserAction, keyNames } from "../../ui/keys.ts";
import { Hint } from "../../ui/text.ts";

type Props = { actions: UserAction[]; opened?: boolean; onChange?: (opened: boolean) => void; children: ReactElement };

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
                <Hint pl="md" aria-hidden>
                  {keyNames(keys).join("+")}
                </Hint>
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
