import type { Progress } from "../../core/progress.ts";

export function listNeeds(_request: { path: string }, _progress: Progress): void {}
