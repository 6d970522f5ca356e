/** The WP Consent API, which WordPress's cookie banners report to. */
const page: Window & { wp_has_consent?: (category: string) => boolean } = window;

const LONGEST_WAIT = 1500;

/** The element's `consent` attribute decides; without one, the shop's own signal. A page with no signal has not asked. */
export function hasConsent(finder: HTMLElement): boolean {
  const stated = finder.getAttribute("consent");
  if (stated !== null) return stated === "granted";
  const shopify = globalThis.Shopify;
  if (shopify?.loadFeatures) return !!shopify.customerPrivacy?.analyticsProcessingAllowed?.();
  return page.wp_has_consent?.("statistics") ?? true;
}

/** Calls `changed` whenever consent may have. Settles once the shop's signal can be read, or has taken too long. */
export async function watchConsent(finder: HTMLElement, changed: () => void): Promise<void> {
  // WordPress prints the signal's script at the foot of the page.
  if (document.readyState === "loading")
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  for (const type of ["visitorConsentCollected", "wp_listen_for_consent_change"])
    document.addEventListener(type, changed);
  new MutationObserver(changed).observe(finder, { attributeFilter: ["consent"] });
  const shopify = globalThis.Shopify;
  if (!shopify?.loadFeatures || shopify.customerPrivacy?.analyticsProcessingAllowed) return;
  await new Promise<void>((resolve) => {
    setTimeout(resolve, LONGEST_WAIT);
    shopify.loadFeatures?.([{ name: "consent-tracking-api", version: "0.1" }], () => {
      resolve();
      changed();
    });
  });
}
