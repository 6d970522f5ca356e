import { Button, Stack } from "@mantine/core";
import { Component, type ReactNode } from "react";
import { ErrorAlert } from "./ErrorAlert.tsx";

type Props = {
  /** Starts the message: "This panel". */
  what: string;
  /** When this changes, what failed is tried again. */
  retryOn?: unknown;
  children: ReactNode;
};

type State = { error?: Error; retryOn?: unknown };

/** Keeps a crash inside from blanking the rest of the app. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  static getDerivedStateFromProps({ retryOn }: Props, state: State): State | null {
    return retryOn === state.retryOn ? null : { error: undefined, retryOn };
  }

  override render() {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <Stack p="md" gap="xs" align="flex-start">
        <ErrorAlert error={error} title={`${this.props.what} could not be shown. Your work is saved.`} />
        <Button variant="default" size="xs" onClick={() => location.reload()}>
          Try again
        </Button>
      </Stack>
    );
  }
}
