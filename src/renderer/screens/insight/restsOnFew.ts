import type { OutlineStep } from "../../../core/publish/outline.ts";

const FEW_SHOPPERS = 30;

export function shoppersAt(view: { shoppers: number }, { share }: OutlineStep): number {
  return Math.max(1, Math.round(share * view.shoppers));
}

/** False where nobody was counted: in a draft, and down a "Not sure". */
export function restsOnFew(view: { shoppers: number }, step: OutlineStep): boolean {
  return view.shoppers > 0 && step.share > 0 && shoppersAt(view, step) < FEW_SHOPPERS;
}
