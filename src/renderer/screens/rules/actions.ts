import { IconArrowBarToDown, IconEyeOff, IconFilter, IconPin, IconThumbUp, type TablerIcon } from "@tabler/icons-react";
import type { RuleAction } from "../../../walk/rules.ts";

export const ACTIONS: Record<RuleAction, { label: string; meaning: string; Icon: TablerIcon }> = {
  boost: { label: "Favour", meaning: "They move up, and the shopper's answers still count.", Icon: IconThumbUp },
  pin: {
    label: "Show first",
    meaning: "They come before all others, wherever they fit the shopper's size, budget and other choices.",
    Icon: IconPin,
  },
  bury: {
    label: "Show last",
    meaning: "They come after all others, but can still be found.",
    Icon: IconArrowBarToDown,
  },
  require: {
    label: "Only show",
    meaning: "Nothing else is shown from here on, whatever was learned or is shown first.",
    Icon: IconFilter,
  },
  exclude: {
    label: "Never show",
    meaning: "They are not shown from here on, whatever was learned or is shown first.",
    Icon: IconEyeOff,
  },
};
