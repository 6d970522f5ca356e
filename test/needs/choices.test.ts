import * as fc from "fast-check";
import { expect, test } from "vitest";
import { chosenTags, withChoices } from "../../src/core/questions/needs/tagChoices.ts";
import { tagList } from "../../src/core/questions/needs/tagList.ts";
import { topicsOf } from "../../src/core/questions/needs/topics.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { answersInText } from "../../src/walk/mentions.ts";
import { NO_TAG_CHOICES } from "../../src/core/shop/shop.ts";

const tag = (word, ...others) => ({ id: word, aliases: [word, ...others], label: word, phrases: [word, ...others] });
const WORDS = ["rain", "snow", "dogs", "cats"];

test("a choice follows its tag into a larger one, and is reported when the tag is gone", () => {
  const choices = [
    { id: "sleet", name: "Sleet", label: "Bad weather" },
    { id: "hail", name: "Hail", banned: true },
    { id: "dogs", name: "Dogs", into: "pets" },
  ];
  const { tags, lost } = chosenTags([tag("snow", "sleet"), tag("dogs")], choices);
  expect(tags.map(({ id, label }) => [id, label])).toEqual([
    ["sleet", "Bad weather"],
    ["dogs", "dogs"],
  ]);
  expect(lost).toEqual(choices.slice(1));
});

test("a choice that decides nothing is cleared", () => {
  const banned = withChoices(NO_TAG_CHOICES, { topics: true, tags: [{ id: "a", name: "A", banned: true }] });
  expect(withChoices(banned, { tags: [{ id: "a", name: "A", label: "", keywords: [] }] })).toEqual({
    topics: true,
    tags: [],
  });
});

test("however the merchandiser merges, in chains or rings, each phrase ticks exactly one tag", async () => {
  const merges = fc.uniqueArray(fc.record({ id: fc.constantFrom(...WORDS), into: fc.constantFrom(...WORDS, "gone") }), {
    selector: ({ id }) => id,
  });
  await fc.assert(
    fc.property(merges, (choices) => {
      const { tags } = chosenTags(
        WORDS.map((word) => tag(word)),
        choices,
      );
      expect(tags.flatMap(({ phrases }) => phrases).toSorted()).toEqual(WORDS.toSorted());
    }),
  );
});

test("the live count is what the matcher finds", async () => {
  const words = fc.constantFrom(
    "Baby",
    "babies",
    "box",
    "boxes",
    "don’t",
    "not",
    "kid's",
    "kids",
    "I’m",
    "i'm",
    "İz",
    "!",
  );
  const run = (maxLength) => fc.array(words, { minLength: 1, maxLength }).map((some) => some.join(" "));
  await fc.assert(
    fc.property(fc.array(run(6)), run(2), (texts, keyword) => {
      const reviews = texts.map((text, shopper) => ({ shopper, product: 0, text }));
      const list = tagList({ english: true, written: texts.length, reviews, tags: [], mentions: new Map() });
      const match = answersInText([{ phrases: [keyword] }]);
      expect(list.matchesOf([keyword]).count).toBe(texts.filter((text) => match(text).length > 0).length);
    }),
  );
});

test("topics gather the tags that the same shoppers use", () => {
  const tags = ["zoo", "birds", "safari", "fruit", "market", "baking"].map((word) => tag(word));
  // Each shopper uses two of the first three tags, or two of the last three.
  const mentions = range(6).map((word) =>
    range(300).filter((shopper) => shopper % 2 === Number(word >= 3) && shopper % 3 !== word % 3),
  );
  const reviews = range(300).map((shopper) => ({ shopper }));
  expect(topicsOf(tags, mentions, reviews).map(({ label, phrases }) => [label, phrases])).toEqual([
    ["zoo / birds / safari", ["zoo", "birds", "safari"]],
    ["fruit / market / baking", ["fruit", "market", "baking"]],
  ]);
});
