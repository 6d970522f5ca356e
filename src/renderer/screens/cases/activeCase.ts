import { useSessionStorage } from "@mantine/hooks";
import { EMPTY_CASE, type QueryCase } from "../../../core/cases/case.ts";
import type { Consultation } from "../../../main/usecases/consultCases.ts";
import { useProject } from "../../ui/project.ts";
import type { Wish } from "../../../core/shop/wish.ts";

/**
 * The shopper being described. `origin` says where the description came from, if it was not typed, and `inherited`
 * which features and products came from a past case.
 */
export type ActiveCase = Omit<Consultation, "weights"> & { origin?: string; inherited?: string[] };

/** Until the merchandiser describes someone, the screen shows a case of its own choice. */
export const NO_CASE: ActiveCase = { item: 0 };
export const BLANK_CASE: ActiveCase = { probe: EMPTY_CASE, item: 0 };

/** It outlasts a visit to another screen, and the flowchart can set it. */
export function useActiveCase() {
  const { id, finder } = useProject();
  return useSessionStorage({ key: `case of ${id} ${finder}`, defaultValue: NO_CASE, getInitialValueInEffect: false });
}

/** Without the wishes that have no value yet. */
export function filledIn({ general, items, bag, shopper }: QueryCase<string>): QueryCase<string> {
  return {
    general: general.filter(isFilled),
    items: items.map((wishes) => wishes.filter(isFilled)),
    bag,
    shopper: shopper.filter(isFilled),
  };
}

function isFilled({ values, from, to }: Wish): boolean {
  return values ? values.length > 0 : (from ?? to) !== undefined;
}

export function withItem(probe: QueryCase<string>, item: number, wishes: Wish[]): QueryCase<string> {
  return { ...probe, items: probe.items.toSpliced(item, 1, wishes) };
}

export function caseContents({ general, items, bag, shopper }: QueryCase<string>): string[] {
  return [...[general, ...items, shopper].flat().map(({ feature }) => feature), ...bag];
}

/** Once nothing is left of the past case, this is no longer that shopper. */
export function edited(active: ActiveCase, probe: QueryCase<string>, item: number): ActiveCase {
  const isOther = active.inherited && !caseContents(probe).some((id) => active.inherited?.includes(id));
  return isOther ? { probe, item } : { ...active, probe, item };
}
