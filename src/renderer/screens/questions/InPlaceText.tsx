import type { ComponentProps } from "react";
import { LineText, TranslationText } from "../wording/LineText.tsx";

/** A line in the language `lang`: its own words in the `first`, and their translation in any other. */
export function InPlaceText({ first, ...field }: ComponentProps<typeof LineText> & { first: string }) {
  if (field.lang === first) return <LineText {...field} />;
  return field.line.text ? <TranslationText key={field.lang} {...field} /> : null;
}
