/** Something that she can do. Its button, its menu entry and its key all run it. */
export type Action = {
  label: string;
  /** As Mantine's `useHotkeys` spells it: "mod+Z". */
  keys?: string;
  /** Absent while it does not apply. */
  run?: () => void;
};
