export type OwnWords = Record<string, never>;
