import type { Progress } from "../../core/progress.ts";

export function evaluate(_request: { path: string }, _progress: Progress): void {}
