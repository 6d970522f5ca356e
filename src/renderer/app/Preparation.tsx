import { useEffect } from "react";
import { projectApi } from "../ui/api.ts";
import { useProject } from "../ui/project.ts";

/** The first screen has been drawn by then. */
const DELAY_MS = 1000;
/** A smaller shop is read in a moment. */
const SMALL = { products: 200, rows: 2500 };
/** A larger one would take much time and memory that nobody has asked for. */
const LARGE = { products: 3000, rows: 200_000 };

/** Has the server read the shop ahead, so that the editor's panels fill at once. */
export function Preparation() {
  const { id, finder, summary } = useProject();
  const { products, shoppers, reviews, orders } = summary.counts;
  const rows = shoppers + reviews + orders;
  useEffect(() => {
    const exceeds = (size: typeof SMALL) => products > size.products || rows > size.rows;
    if (finder === undefined || !exceeds(SMALL) || exceeds(LARGE)) return undefined;
    const prepare = () => projectApi.prepare.$post({ param: { id }, json: { finder } }).catch(() => {});
    const timer = setTimeout(prepare, DELAY_MS);
    return () => clearTimeout(timer);
  }, [id, finder, rows, products]);
  return null;
}
