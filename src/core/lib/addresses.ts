import { InputError } from "./inputError.ts";

/**
 * An address that a shop's page can use without a warning: https, or a path on the shop's own site. One typed without
 * a scheme is taken as https.
 */
export function secureAddress(typed: string): string {
  if (/^\/(?![/\\])\S*$/.test(typed)) return typed;
  const url = webAddress(typed);
  if (url.protocol !== "https:")
    throw new InputError("The address must start with https://, or with / for your own site.");
  return url.href;
}

/** A whole http(s) address. A bundle is public, so it may hold no name and password. */
export function webAddress(typed: string): URL {
  const whole = typed.startsWith("//")
    ? `https:${typed}`
    : /^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed)
      ? typed
      : `https://${typed}`;
  const url = URL.parse(whole);
  if (
    !url ||
    typed.startsWith("/") !== typed.startsWith("//") ||
    !/^https?:$/.test(url.protocol) ||
    !/^localhost$|^[\w-]+(\.[\w-]+)+$/.test(url.hostname)
  )
    throw new InputError(`"${typed}" is not a web address. Write it as in https://shop.example.com.`);
  if (url.username || url.password)
    throw new InputError("Leave the name and password out of the address: shoppers could read them.");
  return url;
}

/** A site or a folder on one: `shop.example` is `https://shop.example/`. */
export function folderAddress(typed: string): string {
  const { origin, pathname } = webAddress(typed.trim());
  return origin + pathname.replace(/(\/index\.html|\/)?$/, "/");
}

/** Where the pages of Shopify and WooCommerce begin. Not `/shop`, which is as often the folder of a whole shop. */
const SHOP_PAGE = /(?<!\/)\/(collections|products?|product-category|product-tag|pages|blogs|cart|wp-admin)\/.*/;

/** The root of the shop, from the address of any of its pages. */
export function shopRoot(typed: string): string {
  return folderAddress(typed).replace(SHOP_PAGE, "/");
}
