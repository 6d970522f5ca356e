/** Reads `sku=A1,size=S|sku=A2,size=M`. */
export function listedVariants(cell: string): { sku: string; options: [string, string][] }[] {
  return cell.split("|").flatMap((entry) => {
    const pairs = namedValues(entry);
    const sku = pairs.find(([name]) => name === "sku");
    return sku ? { sku: sku[1], options: pairs.filter((pair) => pair !== sku) } : [];
  });
}

/** Reads Magento's `name=value,name=value` and Google's `Section:Name:Value,Section:Name:Value`. */
export function namedValues(cell: string): [string, string][] {
  const entries = /^\w+=/.test(cell)
    ? cell.split(/,(?=\w+=)/).map((entry) => /^(\w+)=(.*)$/s.exec(entry))
    : cell.split(/\n|,(?=[^,:]*:[^,:]+:)/).map((entry) => /^[^:]*:([^:]+):(.*)$/s.exec(entry));
  const bare = (text: string) => text.trim().replace(/^"(.*)"$/s, "$1");
  return entries.flatMap((match): [string, string][] => (match ? [[bare(match[1]), bare(match[2])]] : []));
}

/** The items of a list with commas or bars between them. A comma inside an item is written `\,`. */
export function listItems(cell: string): string[] {
  return cell.split(/(?<!\\),|\|/).flatMap((item) => item.replaceAll("\\,", ",").trim() || []);
}
