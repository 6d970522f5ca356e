import { joined, type Tag } from "./tag.ts";
import type { TagChoice, TagChoices } from "../../shop/shop.ts";

/** What the id of a custom tag starts with. */
export const OWN_TAG = "own:";
export const MAX_TAG_LENGTH = 60;
export const MAX_KEYWORDS = 50;

/** A tag with the merchandiser's choices. `found` is its phrases from the reviews, and `merged` the tags that were merged into it. */
export type ChosenTag = Tag & { choice: TagChoice; found: string[]; merged: (Tag & { choice: TagChoice })[] };

/** Each given choice takes the place of the earlier one on its tag; one that decides nothing just clears it. */
export function withChoices(earlier: TagChoices, { topics = earlier.topics, tags = [] }: Partial<TagChoices>) {
  const byId = new Map([...earlier.tags, ...tags].map((choice) => [choice.id, choice]));
  const decides = ({ label, banned, into, keywords }: TagChoice) => label || banned || into || keywords?.length;
  return { topics, tags: [...byId.values()].filter(decides) };
}

/** Applies the merchandiser's choices to the mined tags. `lost` are the choices that point at a tag which is gone. */
export function chosenTags(mined: Tag[], choices: TagChoice[]): { tags: ChosenTag[]; lost: TagChoice[] } {
  const own = choices.filter(({ id }) => id.startsWith(OWN_TAG));
  const all = [...own.map(({ id, name }): Tag => ({ id, aliases: [], label: name, phrases: [] })), ...mined];
  const placeOf = (id: string | undefined) => {
    const exact = all.findIndex((tag) => tag.id === id);
    return exact >= 0 ? exact : all.findIndex(({ aliases }) => id !== undefined && aliases.includes(id));
  };
  const tags = all.map((tag, place): ChosenTag => {
    const choice = choices.find(({ id }) => id === tag.id) ??
      choices.find(({ id }) => placeOf(id) === place) ?? { id: tag.id, name: tag.label };
    const phrases = [...new Set([...tag.phrases, ...(choice.keywords ?? [])])];
    return { ...tag, id: choice.id, label: choice.label || tag.label, phrases, choice, found: tag.phrases, merged: [] };
  });

  const targets = tags.map(({ choice }) => placeOf(choice.into));
  const rootOf = (place: number) => {
    const passed = [place];
    while (targets[place] >= 0 && !passed.includes(targets[place])) passed.push((place = targets[place]));
    // Tags that are merged into one another in a ring stand under the first of them.
    return targets[place] >= 0 ? Math.min(...passed.slice(passed.indexOf(targets[place]))) : place;
  };
  const roots = tags.map((_, place) => rootOf(place));
  return {
    tags: tags.flatMap((tag, place) => {
      const merged = tags.filter((_, other) => other !== place && roots[other] === place);
      return roots[place] === place ? [{ ...tag, ...joined(tag, merged), merged }] : [];
    }),
    lost: choices.filter(
      (choice) => !tags.some((tag) => tag.choice === choice) || (choice.into && placeOf(choice.into) < 0),
    ),
  };
}
