import { saveAttributes } from "../store/attributes.ts";
import { saveCatalog } from "../store/products.ts";
import type { Project } from "../store/project.ts";
import { readFacts, saveFacts } from "../store/shop.ts";
import { readCatalog } from "./catalog.ts";
import type { Outcome } from "./report.ts";
import type { Sheet } from "./sheet.ts";

export function importProducts(project: Project, sheet: Sheet): Outcome {
  const { products, attributes, currency, notes } = readCatalog(sheet);
  saveAttributes(project, "products", attributes, saveCatalog(project, products));
  if (currency) saveFacts(project, { ...readFacts(project), currency });
  return { rows: products.length, notes };
}
