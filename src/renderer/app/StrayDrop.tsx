import { useWindowEvent } from "@mantine/hooks";
import { useState } from "react";
import { ErrorDialog } from "../ui/ErrorAlert.tsx";

const ELSEWHERE =
  "To import files or a folder, drop them on the box on your own project's Data screen. To open a project, choose Open on the welcome screen.";

/** Says where files go, when they are dropped anywhere else. A browser would leave the app for them. */
export function StrayDrop() {
  const [error, setError] = useState<Error | null>(null);
  const isStray = ({ dataTransfer, target }: DragEvent) =>
    dataTransfer?.types.includes("Files") &&
    !(target instanceof Element && target.closest(".mantine-Dropzone-root, input[type=file]"));
  useWindowEvent("dragover", (event) => isStray(event) && event.preventDefault());
  useWindowEvent("drop", (event) => {
    if (!isStray(event)) return;
    event.preventDefault();
    setError(new Error(ELSEWHERE));
  });
  return error && <ErrorDialog error={error} onClose={() => setError(null)} />;
}
