import type { Served } from "../walk/parts.ts";
import { button, element } from "./element.ts";
import { loadExtra } from "./loadExtra.ts";
import type { WidgetState } from "./state.ts";

type Loader = typeof import("./parts.extra.ts");

/** Settles once a large finder has the parts that `load` fetches. After a failure, the shopper can try again. */
export async function withParts(
  { bundle, root, texts }: Pick<WidgetState, "root" | "texts"> & { bundle: Served },
  load: (parts: Loader) => Promise<boolean>,
): Promise<void> {
  while (bundle.parts) {
    root.querySelector(".retry")?.remove();
    const parts = await loadExtra("parts");
    if (parts && (await parts.waiting(root, load(parts)))) return;
    await new Promise<void>((resolve) => {
      const again = button("quiet", resolve, texts.tryAgain);
      (root.querySelector(".finder") ?? root.firstElementChild)?.prepend(
        element("p", { className: "row retry", role: "alert" }, texts.unavailable, again),
      );
      again.focus();
    });
  }
}
