import { InputError } from "../inputError.ts";

/** The address of a site or of a folder on one, as she may type it: `shop.example` is `https://shop.example/`. */
export function webAddress(typed: string): string {
  const text = typed.trim();
  const url = URL.parse(/^[a-z]+:\/\//i.test(text) ? text : `https://${text}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || /^\/|\s/.test(text))
    throw new InputError(`"${text}" is not a web address. Write it like https://shop.example.`);
  return url.origin + url.pathname.replace(/(\/index\.html|\/)?$/, "/");
}
