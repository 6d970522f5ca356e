import { hashKey, type MutateOptions, useMutation, type UseMutationOptions } from "@tanstack/react-query";
import { useRef } from "react";

/** An action is `repeatable` if asking twice means twice, as with Undo. */
export type ActionOptions<Result, Input> = UseMutationOptions<Result, Error, Input> & { repeatable?: boolean };

/** For an action that changes nothing, so that nothing is fetched again after it. */
export const READ_ONLY = { meta: { readOnly: true } };

/** A mutation that ignores a repeat of the request that is still under way. */
export function useAsyncAction<Result, Input = void>(
  run: (input: Input) => Promise<Result>,
  { repeatable, ...options }: ActionOptions<Result, Input> = {},
) {
  // `isPending` lags by a render, and a second click or Enter can come sooner.
  const pending = useRef<string>(undefined);
  const mutation = useMutation({
    ...options,
    mutationFn: (input: Input) => run(input),
    onSettled(...outcome) {
      pending.current = undefined;
      return options.onSettled?.(...outcome);
    },
  });
  function mutate(input: Input, callbacks?: MutateOptions<Result, Error, Input>): void {
    const key = hashKey([input]);
    if (key === pending.current && !repeatable) return;
    pending.current = key;
    mutation.mutate(input, callbacks);
  }
  return { ...mutation, mutate };
}
