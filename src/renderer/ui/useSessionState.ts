import { readSessionStorageValue } from "@mantine/hooks";
import { useEffect, useState } from "react";
import { type OpenProject, useProject } from "./project.ts";

/** A value about one finder that outlasts a visit to another screen. */
export function sessionValue<T>({ id, finder }: OpenProject, name: string) {
  const key = `${name} of ${id} ${finder}`;
  return {
    read: () => readSessionStorageValue<T | undefined>({ key }),
    write: (value: T) => sessionStorage.setItem(key, JSON.stringify(value)),
  };
}

export function useSessionState<T>(name: string, initial: () => T) {
  const project = useProject();
  const [{ read, write }] = useState(() => sessionValue<T>(project, name));
  const state = useState(() => read() ?? initial());
  const [value] = state;
  useEffect(() => write(value), [write, value]);
  return state;
}
