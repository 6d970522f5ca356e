import { readSessionStorageValue } from "@mantine/hooks";
import { useEffect, useState } from "react";
import type { OpenProject } from "../project/openProject.ts";

/** State about one finder that is still there when she comes back from another tab of the app. */
export function useKept<T>({ id, finder }: OpenProject, name: string, initial: () => T) {
  const key = `${name} of ${id} ${finder}`;
  const state = useState(() => readSessionStorageValue<T | undefined>({ key }) ?? initial());
  const [value] = state;
  useEffect(() => sessionStorage.setItem(key, JSON.stringify(value)), [key, value]);
  return state;
}
