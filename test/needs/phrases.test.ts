import * as fc from "fast-check";
import { expect, test } from "vitest";
import { answersInText } from "../../src/walk/mentions.ts";

test.each([
  ["towing", "Great for TOWING.", true],
  ["towing", "Not for towing", false],
  ["towing", "I wouldn’t use it for towing", false],
  ["towing", "i dont do much towing", false],
  ["towing", "No trouble towing a boat", true],
  ["towing", "Not cheap, but made for towing", true],
  ["towing", "Not for towing. Still, I tried towing", true],
  ["towing", "stowing", false],
  ["sensitive skin", "It doesn't sting my sensitive skin", true],
  ["sensitive skin", "I am sensitive. Skin is fine", false],
  ["dry skin", "A non-greasy cream for dry skin", true],
  ["perfume", "It comes without any perfume", false],
  ["no scent", "I like that it has no scent", true],
  ["off road", "mostly off-road", true],
  ["baby", "for our babies", true],
  ["hoodies", "my son's hoodie", true],
  ["headache", "for headaches", true],
  ["dog", "the dog's bed", true],
  ["7 seats", "5.7 seats", false],
  ["café", "at the cafe\u0301", true],
  ["Wandern", "nicht zum Wandern", false],
  ["登山", "週末の登山に使っています。", true],
  ["...", "Anything at all", false],
])("%s in %s: %s", (phrase, text, found) => {
  expect(answersInText([{ phrases: [phrase] }])(text)).toEqual(found ? [0] : []);
});

test("a tag is read the same whatever other tags there are", async () => {
  const words = fc.constantFrom("dry", "skin", "skins", "not", "my", ".", "oily");
  const run = (maxLength) => fc.array(words, { minLength: 1, maxLength }).map((some) => some.join(" "));
  await fc.assert(
    fc.property(fc.array(fc.array(run(3))), run(15), (tags, text) => {
      const alone = tags.flatMap((tag, index) => (answersInText([{ phrases: tag }])(text).length > 0 ? [index] : []));
      expect(answersInText(tags.map((phrases) => ({ phrases })))(text).toSorted((a, b) => a - b)).toEqual(alone);
    }),
  );
});
