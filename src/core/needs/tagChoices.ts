export type TagChoices = Record<string, never>;

export const NO_TAG_CHOICES: TagChoices = {};
