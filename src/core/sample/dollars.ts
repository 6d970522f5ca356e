/** 1249 -> "$1,249", without depending on the machine's locale data. */
export function dollars(amount: number): string {
  return `$${String(amount).replace(/\B(?=(\d{3})+$)/g, ",")}`;
}
