import type { CasePart } from "../../../core/cases/case.ts";

/** The five parts of a case's similarity, in plain words. `needs` is what the shopper must have for a part to count. */
export const PART_WORDS: Record<CasePart, { label: string; colour: string; needs: string }> = {
  wishes: { label: "Wanted the same", colour: "var(--accent)", needs: "a wish" },
  wishesToBag: {
    label: "Chose what fits the wishes",
    colour: "var(--mantine-color-blue-5)",
    needs: "a product wish",
  },
  bags: { label: "Had a similar bag", colour: "var(--mantine-color-grape-5)", needs: "a bag" },
  shopper: {
    label: "Are like this shopper",
    colour: "var(--mantine-color-orange-5)",
    needs: "a fact about this shopper",
  },
  reward: { label: "Were happy with it", colour: "var(--strong-line)", needs: "" },
};

const ORDER: CasePart[] = ["wishes", "wishesToBag", "bags", "shopper", "reward"];

export const inOrder = (parts: CasePart[]) => ORDER.filter((part) => parts.includes(part));

/** A reward runs from 0 to 1, and is shown as one to five stars. */
export const rewardOf = (stars: number) => (stars - 1) / 4;
export const starsOf = (reward: number) => Number((1 + 4 * reward).toFixed(1));
