import type { AttributeView } from "../../../main/usecases/dataOverview.ts";

export const ORIGINS: Record<AttributeView["origin"], { badge?: string; source: string }> = {
  imported: { source: "A column of your files." },
  own: { badge: "Yours", source: "You added this. It stays when you import again, and new products queue for it." },
  group: { badge: "Found", source: "Your own types, with the gaps filled from the products' titles." },
  spec: { badge: "Found", source: "Found in the spec lines of descriptions, or in tags." },
  audience: {
    badge: "Found",
    source: "Found in titles, handles, types and tags. It is empty where a product is for anyone.",
  },
  words: { badge: "Found", source: "Words that recur in titles." },
};
