import * as fc from "fast-check";
import { expect, test } from "vitest";
import { advanceWhileKnown } from "../../src/walk/resume.ts";
import { codeOf, followCode } from "../../src/walk/resultLink.ts";
import { openPlaces, start } from "../../src/walk/walk.ts";
import {
  chips,
  coatFinder,
  filesOf,
  FINDER,
  headingOf,
  HIKER,
  listed,
  openCoats,
  openPage,
  press,
} from "./coatFinder.ts";

const HIKED = ["Hiking", "What size? M", "Waterproof", "Under $100"];

async function copyLink(within) {
  await press(within, "Copy link");
  return within.getByRole("textbox", { name: "Link to these results" }).inputValue();
}

test("a link restores one of two finders on a page, and so does coming back from a product", async () => {
  const { page, origin } = await openCoats(coatFinder(), { body: FINDER + FINDER });
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const [first, second] = [0, 1].map((place) => page.locator("asktree-finder").nth(place));
  await press(first, "City");
  await press(second, ...HIKER);
  const link = await copyLink(second);
  await page.getByText("Link copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await second.getByRole("link", { name: "The fir" }).click();
  await page.waitForURL("**/fir");
  await page.goBack();
  await expect.poll(() => chips(page)).toEqual(["City", ...HIKED]);

  const friend = await openPage(link);
  await expect.poll(() => chips(friend.locator("asktree-finder").nth(1))).toEqual(HIKED);
  expect(await listed(friend)).toEqual(["alder", "birch", "cedar", "dune", "fir", "alder", "birch", "dune"]);
  await press(friend, "Back");
  await friend.reload();
  await expect.poll(() => chips(friend)).toEqual(HIKED.slice(0, 3));

  const pasted = await openPage(origin);
  await press(pasted, "City");
  await pasted.goto(link);
  await expect.poll(() => chips(pasted)).toEqual(["City", ...HIKED]);
});

test("after an update, a link keeps the answers that still mean the same, and asks the rest", async () => {
  const body = `<asktree-finder id="coats" popup src="/finder.js"></asktree-finder>`;
  const { page, files } = await openCoats(coatFinder(), { body });
  await press(page, "Help me choose", ...HIKER);
  const link = await copyLink(page);

  const updated = coatFinder();
  updated.questions[1].answers.reverse();
  updated.questions[2].answers[0].label = "Windproof";
  files["finder.js"] = filesOf(updated)["finder.js"];
  const later = await openPage(link);
  await later.getByText("This finder has changed").waitFor();
  expect(await chips(later)).toEqual(HIKED.slice(0, 2));
  expect(await headingOf(later)).toBe("What matters?");
});

test("coming back from a product finds a pop-up open, unless it was shut", async () => {
  const { page } = await openCoats(coatFinder(), { body: `<asktree-finder popup src="/finder.js"></asktree-finder>` });
  await press(page, "Help me choose", ...HIKER);
  await page.getByRole("link", { name: "The fir" }).click();
  await page.waitForURL("**/fir");
  await page.goBack();
  await expect.poll(() => listed(page)).toEqual(["fir", "alder", "birch", "dune"]);
  await press(page, "Close");
  await page.waitForFunction(() => !history.state.asktree.asktree.includes("open"));
  await page.reload();
  await page.getByRole("button", { name: "Help me choose" }).waitFor();
  expect(await listed(page)).toEqual([]);
});

test("a code leads back to any position, and a damaged one only to a part of it", async () => {
  const bundle = coatFinder();
  await fc.assert(
    fc.property(fc.array(fc.nat(3), { maxLength: 5 }), fc.nat(60), fc.string({ maxLength: 2 }), (picks, at, damage) => {
      const position = advanceWhileKnown(bundle, start(bundle), (here) => {
        const pick = picks[here.turns.length];
        const open = openPlaces(bundle, here);
        if (pick === undefined) return undefined;
        if (pick === 3) return null;
        return here.pending[0].question === 2 ? open.slice(pick) : [open[pick % open.length]];
      });
      const code = codeOf(bundle, position.turns);
      expect(followCode(bundle, code)).toEqual({ position, whole: true });
      const { turns } = followCode(bundle, code.slice(0, at) + damage + code.slice(at + 1)).position;
      expect(turns).toEqual(position.turns.slice(0, turns.length));
    }),
  );
});
