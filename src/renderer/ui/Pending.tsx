import { Loader, type LoaderProps } from "@mantine/core";
import { Problem } from "./ErrorAlert.tsx";

/** Stands in for what has not come yet: a spinner that says what is being done, or why it failed. */
export function Pending({ doing, error, ...loader }: LoaderProps & { doing: string; error: Error | null }) {
  return error ? <Problem error={error} /> : <Loader size="sm" role="status" aria-label={doing} {...loader} />;
}
