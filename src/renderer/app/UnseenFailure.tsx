import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { Mishap } from "../ui/ErrorDialog.tsx";

/** An edit may fail after she has left the field or the dialog that would have said so. */
export function UnseenFailure() {
  const queries = useQueryClient();
  const [error, setError] = useState<Error | null>(null);
  useEffect(() => {
    const observers = new WeakMap<object, { hasListeners(): boolean }>();
    return queries.getMutationCache().subscribe((event) => {
      if (event.type === "observerAdded") observers.set(event.mutation, event.observer);
      if (event.type === "observerRemoved") observers.delete(event.mutation);
      if (event.type === "updated" && event.action.type === "error" && !observers.get(event.mutation)?.hasListeners())
        setError(event.action.error);
    });
  }, [queries]);
  return error && <Mishap error={error} onClose={() => setError(null)} />;
}
