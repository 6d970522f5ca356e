type CartLine = { merchandiseId: string; quantity: number };

declare global {
  /** What the pages of a Shopify theme have. */
  var Shopify:
    | {
        routes?: { root?: string };
        currency?: { active?: string; rate?: string };
        actions?: {
          updateCart?: (change: { lines: CartLine[] }) => Promise<{ userErrors?: unknown[]; warnings?: unknown[] }>;
        };
        analytics?: { publish?: (name: string, data: object) => unknown };
        captcha?: { protect: (form: HTMLFormElement, ready: () => void) => void };
        loadFeatures?: (features: { name: string; version: string }[], loaded: () => void) => void;
        customerPrivacy?: { analyticsProcessingAllowed?: () => boolean };
      }
    | undefined;
}

/** Where the shop's addresses start, with the shopper's market and language. Only a page of the shop itself has it. */
export function shopifyRoot(): string | undefined {
  return globalThis.Shopify?.routes?.root;
}

/** What one of the shop's own currency is in the shopper's. */
export function marketRate(): number {
  return Number(globalThis.Shopify?.currency?.rate) || 1;
}

/** Shopify scales a picture to the `width` in its address. Without one it sends the camera's original. */
export function sizedCopies(address: string): Partial<HTMLImageElement> | undefined {
  if (!/\/\/cdn\.shopify\.com\/|\/cdn\/shop\//.test(address) || /[?&](width|height)=|[\s#]/.test(address))
    return undefined;
  const joined = address + (address.includes("?") ? "&" : "?");
  return {
    sizes: "auto,(min-width:640px) 320px,50vw",
    srcset: [240, 480, 720, 1080].map((width) => `${joined}width=${width} ${width}w`).join(),
  };
}
