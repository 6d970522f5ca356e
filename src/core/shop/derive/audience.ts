import { keyOf } from "../../lib/text.ts";
import { type Attribute, levelsOf, rowsIn } from "../attribute.ts";
import { columnOf } from "../column.ts";
import type { Listing } from "../listing.ts";

/** "Man", "boy", "girl" and "baby" are left out: they name colours, cuts and heroes as often as shoppers. */
const WORDS = {
  Men: "mens?|gents|herren|hommes?|hombres?|heren|uomo|homem|homens|masculin[oa]s?",
  Women: "womens?|womans?|wmns|lady|ladies|damen|femmes?|mujer(?:es)?|dames|mulher(?:es)?|fem[ei]nin[oa]s?",
  Kids: "kids?|child|childrens?|youth|juniors?|boys|girls|toddlers?|infants?|unisex[- ]baby|baby[- ](?:boy|girl)|kinder|enfants?|niños|infantil|crianças?",
  Everyone: "unisex",
};

const patterns = (around: (words: string) => string) =>
  Object.entries(WORDS).map(([audience, words]) => ({
    audience,
    pattern: new RegExp(String.raw`(?<!\p{L})(?:${around(`(?:${words})`)})(?!\p{L})`, "iu"),
  }));

const NAMED = patterns((words) => words);
/** Prose mentions other products too ("also in a women's fit"), so only a firm claim counts there. */
const CLAIMED = patterns((words) => `${words}[- ]specific|(?:designed|made|built) (?:specifically )?for ${words}`);

const MIN_PRODUCTS = 3;
/** A description's first few words say what the product is, as a title does, up to any aside about another. */
const OPENING = 50;
const OPENING_END = /[.!?\n]|\b(?:also|auch|aussi|también|também|ook|anche)\b/i;

/** Men, Women or Kids. A product for everyone is left empty, as is one that does not say. */
export function audienceAttribute(listings: Listing[], imported: Attribute[]): Attribute[] {
  if (imported.some(holdsAudiences)) return [];
  const cells = listings.map(audienceOf);
  const said = cells.filter(Boolean);
  if (said.length < MIN_PRODUCTS || new Set(said).size < 2) return [];
  return [{ ...columnOf("Made for", cells), type: "category", derived: "audience" }];
}

export function namesAudience(text: string): boolean {
  return audiencesIn(text, NAMED).length > 0;
}

/** Who a value stands for, if it is nothing but a name for them: "Male", "Women's", "Boys", "femenino-2". */
export function audienceNamed(value: string): string | undefined {
  const word = plainGender(value).replaceAll(/['’]|-\d$/g, "");
  if (/^(boy|girl|baby|babies|bebés?|niñ[oa]s?|menin[oa]s?|mädchen|jungen|filles?|garçons?)$/.test(word)) return "Kids";
  return word.includes(" ") ? undefined : audiencesIn(word, NAMED).at(0);
}

function audienceOf({ ageGroup, gender, title, handle, type, tags, description }: Listing): string {
  const opening = description.split(OPENING_END, 1)[0].slice(0, OPENING);
  const named = [ageGroup, plainGender(gender), title, handle, type, tags.join("|"), opening].map((text) =>
    audiencesIn(text, NAMED),
  );
  const found = named.find((audiences) => audiences.length > 0) ?? audiencesIn(description, CLAIMED);
  const [only, other] = found.filter((audience) => audience !== "Everyone");
  // "Unisex" beside "Kids" is still for kids; beside "Men" it is for everyone.
  return !only || other || (only !== "Kids" && found.length > 1) ? "" : only;
}

function audiencesIn(text: string, among: typeof NAMED): string[] {
  const plain = text.replaceAll(/['’]/g, "");
  return among.filter(({ pattern }) => pattern.test(plain)).map(({ audience }) => audience);
}

/** Only in a column's cell: in a title, male and female are plugs. */
function plainGender(cell: string): string {
  return keyOf(cell).replace("female", "women").replace("male", "men");
}

/** A column such as `gender` says it already, for most products. */
export function holdsAudiences(attribute: Attribute): boolean {
  if (attribute.type !== "category") return false;
  const levels = levelsOf(attribute);
  const audiences = levels.filter(({ key }) => audienceNamed(key));
  return audiences.length > levels.length / 2 && rowsIn(audiences) > attribute.codes.length / 2;
}
