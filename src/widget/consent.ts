/** The WP Consent API, which WordPress's cookie banners report to, and the commands given to a Google tag. */
const page: Window & {
  wp_has_consent?: (category: string) => boolean;
  waitfor_consent_hook?: unknown;
  wp_consent_type?: string;
  dataLayer?: { 0?: unknown; 1?: unknown; 2?: { analytics_storage?: string } }[];
} = window;

const SIGNALS = ["visitorConsentCollected", "wp_listen_for_consent_change", "wp_consent_type_defined"];
const LONGEST_WAIT = 1500;

/** The element's `consent` attribute decides; without one, the shop's own signal. A page with no signal has not asked. */
export function hasConsent(finder: HTMLElement): boolean {
  const stated = finder.getAttribute("consent");
  if (stated !== null) return stated === "granted";
  if (!haveScriptsRun()) return false;
  const shopify = globalThis.Shopify;
  if (shopify?.loadFeatures) return !!shopify.customerPrivacy?.analyticsProcessingAllowed?.();
  // That API says yes to everything while a banner is still finding out which country's law holds.
  if (page.waitfor_consent_hook && page.wp_consent_type === undefined) return false;
  return page.wp_has_consent?.("statistics") ?? consentModeAllows();
}

/** Google's Consent Mode. Defaults differ by region, which only Google can tell, so any that denies counts. */
function consentModeAllows(): boolean {
  const said = (command: string) =>
    (page.dataLayer ?? []).flatMap(
      (call) => (call?.[0] === "consent" && call[1] === command && call[2]?.analytics_storage) || [],
    );
  return ![said("update").at(-1) ?? said("default")].flat().includes("denied");
}

/** A banner's script may be at the foot of the page, or deferred. */
function haveScriptsRun(): boolean {
  return !performance
    .getEntriesByType("navigation")
    .some((entry) => entry instanceof PerformanceNavigationTiming && !entry.domContentLoadedEventStart);
}

/** Calls `changed` whenever consent may have. Settles once the shop's signal can be read, or has taken too long. */
export async function watchConsent(finder: HTMLElement, changed: () => void): Promise<void> {
  for (const type of SIGNALS) document.addEventListener(type, changed);
  new MutationObserver(changed).observe(finder, { attributeFilter: ["consent"] });
  if (!haveScriptsRun()) {
    // On the window, so that a banner's own listeners on the document go first.
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    changed();
  }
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
