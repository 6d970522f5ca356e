import { dataTips } from "../../core/shop/dataTips.ts";
import { fitsType, levelsOf } from "../../core/shop/attribute.ts";
import { describeAttribute, spreadOf, within } from "../../core/shop/describe.ts";
import type { EditedAttribute } from "../../core/shop/edits/applyEdits.ts";
import { CHOSEN_TYPES, isEdited, type Owner } from "../../core/shop/edits/edit.ts";
import { likelyMerges } from "../../core/shop/edits/likelyMerges.ts";
import { staleEdits } from "../../core/shop/edits/staleEdits.ts";
import { keyOf } from "../../core/lib/text.ts";
import { readEdited } from "../store/attributes.ts";
import { readHistory } from "../store/historyTables.ts";
import { listedRows, readProducts, type StoredProduct } from "../store/products.ts";
import { readProject } from "../store/project.ts";
import { countRows } from "../store/shop.ts";
import { unfilled } from "../../core/shop/findRows.ts";
import { readDecision } from "../store/decisions.ts";

export type DataOverview = ReturnType<typeof dataOverview>;
export type AttributeView = ReturnType<typeof viewOf>;

const MAX_VALUES = 500;

/** Every attribute, hidden ones too; what would make a better finder; and edits whose column or value is gone. */
export function dataOverview(path: string) {
  return readProject(path, (project) => {
    const products = readProducts(project);
    const gone = new Set(products.filter(({ status }) => status === "gone").map(({ id }) => id));
    const listed = listedRows(products);
    const overviewOf = (owner: Owner, rows: number) => {
      const all = readEdited(project, owner);
      const byKey = new Map(all.map((edited) => [keyOf(edited.edit.column), edited]));
      return {
        attributes: all.map((edited) =>
          viewOf(owner, edited, rows, products, owner === "products" ? listed : undefined),
        ),
        looseEnds: readDecision(project, `attributes of ${owner}`).flatMap((edit) => {
          const edited = byKey.get(keyOf(edit.column));
          return staleEdits(edit, edited, gone).map((text) => ({ text, owner, column: edit.column, orphan: !edited }));
        }),
      };
    };
    const both = [overviewOf("shoppers", countRows(project, "shoppers")), overviewOf("products", listed.length)];
    const attributes = both.flatMap((overview) => overview.attributes);
    return {
      attributes,
      advice: dataTips(products, attributes, readHistory(project)),
      looseEnds: both.flatMap((overview) => overview.looseEnds),
      undo: readDecision(project, "attribute undo").at(-1)?.doing ?? null,
    };
  });
}

/** Only the `counted` rows count, if they are given. */
function viewOf(owner: Owner, edited: EditedAttribute, rows: number, products: StoredProduct[], counted?: Int32Array) {
  const { edit } = edited;
  const attribute = counted ? within(edited.attribute, counted) : edited.attribute;
  const summary = describeAttribute(attribute, rows);
  const spread = spreadOf(attribute);
  const mergeable = attribute.type === "category" || attribute.type === "list";
  return {
    ...summary,
    // An added attribute has its chosen type even before it has a value.
    type: summary.type === "empty" ? (edit.type ?? summary.type) : summary.type,
    owner,
    column: edit.column,
    origin: attribute.derived ?? (edit.own ? ("own" as const) : ("imported" as const)),
    hidden: edit.hidden ?? false,
    edited: isEdited(edit),
    types: CHOSEN_TYPES.filter((type) => fitsType(edited.attribute, type)),
    gaps: Math.round(rows * (1 - summary.filled)),
    waiting: edit.own ? unfilled(edited, products).length : 0,
    spread: spread.slice(0, MAX_VALUES),
    distinct: spread.length,
    merges: edit.merges,
    likelyMerges: mergeable ? likelyMerges(levelsOf(attribute), edit.apart).slice(0, MAX_VALUES) : [],
  };
}
