import { readSessionStorageValue } from "@mantine/hooks";
import { useEffect, useState } from "react";
import type { OpenProject } from "./openProject.ts";

/** A value about one finder that is still there when she comes back from another tab of the app. */
export function kept<T>({ id, finder }: OpenProject, name: string) {
  const key = `${name} of ${id} ${finder}`;
  return {
    read: () => readSessionStorageValue<T | undefined>({ key }),
    write: (value: T) => sessionStorage.setItem(key, JSON.stringify(value)),
  };
}

export function useKept<T>(project: OpenProject, name: string, initial: () => T) {
  const [{ read, write }] = useState(() => kept<T>(project, name));
  const state = useState(() => read() ?? initial());
  const [value] = state;
  useEffect(() => write(value), [write, value]);
  return state;
}
