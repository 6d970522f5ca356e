import {
  ActionIcon,
  type MantineColorScheme,
  type MantineColorSchemeManager,
  Menu,
  useMantineColorScheme,
} from "@mantine/core";
import { IconCheck, IconContrast, IconMoon, IconSun } from "@tabler/icons-react";
import { api, fetchJson } from "../ui/api.ts";

const { scheme } = api.preferences;

const SCHEMES = [
  { value: "auto", label: "Same as this computer", Icon: IconContrast },
  { value: "light", label: "Light", Icon: IconSun },
  { value: "dark", label: "Dark", Icon: IconMoon },
] as const;

/** Keeps the choice on the server. It is read before the first paint, so that the wrong colours never flash. */
export async function storedScheme(): Promise<MantineColorSchemeManager> {
  const kept = await fetchJson(scheme.$get()).catch((): MantineColorScheme => "auto");
  return {
    get: () => kept,
    set: (value) => void scheme.$put({ json: { scheme: value } }),
    subscribe() {},
    unsubscribe() {},
    clear() {},
  };
}

export function SchemeMenu() {
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const current = SCHEMES.find(({ value }) => value === colorScheme) ?? SCHEMES[0];
  return (
    <Menu position="bottom-end" shadow="md">
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" size={30} aria-label="Light or dark" title="Light or dark">
          <current.Icon size={18} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {SCHEMES.map(({ value, label, Icon }) => (
          <Menu.Item
            key={value}
            aria-current={value === colorScheme}
            leftSection={<Icon size={16} />}
            rightSection={<IconCheck size={15} opacity={Number(value === colorScheme)} />}
            onClick={() => setColorScheme(value)}
          >
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
