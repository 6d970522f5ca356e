/** Only http(s) and relative links are followed. */
export function isPageAddress(address: string): boolean {
  try {
    return /^https?:$/.test(new URL(address, "https://shop.invalid").protocol);
  } catch {
    return false;
  }
}

export function isImageAddress(address: string): boolean {
  return address.startsWith("data:image/") || isPageAddress(address);
}

/** A relative address starts from the shop's own, which may be a folder of its site. */
export function atShop(address: string, shop?: string): string {
  return shop && !/^([a-z][\w+.-]*:|\/\/)/i.test(address)
    ? `${shop.replace(/\/$/, "")}/${address.replace(/^\//, "")}`
    : address;
}
