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
