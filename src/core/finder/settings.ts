export const METHODS = ["evidence"] as const;

export type Settings = { method: (typeof METHODS)[number]; maxQuestions: number };

export const DEFAULT_SETTINGS: Settings = { method: "evidence", maxQuestions: 5 };
export const MOST_QUESTIONS = 10;
export const DEFAULT_FINDER_NAME = "Product finder";
