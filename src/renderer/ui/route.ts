import { useSyncExternalStore } from "react";

/** The parts of the address after `#/`. */
export function useRoute(): (string | undefined)[] {
  return useSyncExternalStore(subscribe, () => location.hash)
    .split("/")
    .slice(1)
    .map(decodeURIComponent);
}

export function routeTo(...parts: (string | number)[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

export function navigate(...parts: (string | number)[]): void {
  location.hash = routeTo(...parts);
}

function subscribe(onChange: () => void): () => void {
  addEventListener("hashchange", onChange);
  return () => removeEventListener("hashchange", onChange);
}
