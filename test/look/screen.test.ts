import { expect, test } from "vitest";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { setLanguages } from "../../src/main/usecases/wording.ts";
import { accessibilityFaults, openScreen } from "../support/browser.ts";
import { openStudio } from "../support/studio.ts";
import { picturedTents, soon, type } from "../support/wording.ts";

async function openLook() {
  const { path } = await picturedTents();
  setLanguages({ path }, ["en", "he"]);
  const { page, widget } = await openStudio(path);
  await openScreen(page, "Design");
  return { page, widget, bundle: () => openFinder({ path }).bundle };
}

test("the preview wears the chosen style and texts, and one click makes it readable", async () => {
  const { page, widget, bundle } = await openLook();
  const heading = (property) =>
    widget
      .locator("h2")
      .first()
      .evaluate((element, name) => getComputedStyle(element)[name], property);
  await page.getByRole("button", { name: "Boutique" }).click();
  await soon(() => heading("fontFamily")).toBe("Georgia, serif");
  await page.getByRole("button", { name: "Fresh", pressed: false }).click();
  await page.getByRole("button", { name: "Fresh", pressed: true }).waitFor();
  await type(page.getByLabel("Colour code: Text"), "red;}");
  await page.getByText("Write a colour as in").waitFor();
  await type(page.getByLabel("Colour code: Text"), "AAA");
  await soon(() => heading("color")).toBe("rgb(170, 170, 170)");
  await page.getByLabel("Pick a colour: Buttons and links").fill("#ff9900");
  await soon(() => bundle().look.accent).toBe("#ff9900");
  await page.getByText("Questions and answers are too close to the background.").waitFor();
  await page.getByRole("button", { name: "Use the nearest readable colours" }).click();
  await page.getByText("Easy to read").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByLabel("Font", { exact: true }).selectOption("Another, by name");
  await type(page.getByLabel("The font's name"), "Old Standard, serif");
  await soon(() => heading("fontFamily")).toBe('"Old Standard", serif');
  await page.getByRole("slider", { name: "Rounded corners" }).press("Home");
  await soon(() => bundle().look.radius).toBe(0);
  const ownCss = async (css) => {
    await page.getByLabel("Your own CSS").fill(css);
    await page.getByLabel("Your own CSS").blur();
  };
  await ownCss("h2 { color: red");
  await page.getByText("Each { needs a }").waitFor();
  await ownCss("asktree-finder::part(answer) { color: red }");
  await page.getByText("goes by its class").waitFor();
  await page.getByLabel("Layout").selectOption("Outlined");
  await ownCss('h2 {\n  font-weight: 100;\n  content: "{";\n}');
  await soon(() => heading("fontWeight")).toBe("100");
  await page.getByText("Phone", { exact: true }).click();
  expect((await widget.boundingBox()).width).toBeLessThan(380);

  await page.getByRole("tab", { name: "Texts" }).click();
  await type(page.getByLabel("Text: Not sure"), "<i>No idea</i>");
  await widget.getByRole("button", { name: "<i>No idea</i>" }).waitFor();
  await page.getByLabel("Language").selectOption("Hebrew");
  await type(page.getByLabel("<i>No idea</i>", { exact: true }), "לא בטוח");
  await widget.locator("[dir=rtl]").getByRole("button", { name: "לא בטוח" }).waitFor();

  await page.getByRole("tab", { name: "Style" }).click();
  await page.getByRole("button", { name: "Back to the standard style" }).click();
  await soon(() => Object.keys(JSON.parse(JSON.stringify(bundle().look)))).toEqual(["texts"]);
  await page.getByRole("switch", { name: "Opening screen" }).click();
  await widget.locator(".welcome").waitFor();
});

test("the merchandiser says where the shop is and what the widget offers", async () => {
  const { page, widget, bundle } = await openLook();
  await page.emulateMedia({ colorScheme: "dark" });
  await page.getByRole("tab", { name: "Shop and extras" }).click();
  await type(page.getByLabel("Shop address"), "javascript:alert(1)");
  await page.getByText("is not a web address").waitFor();
  await type(page.getByLabel("Shop address"), "shop.example/en?preview=1");
  await page.getByLabel("It runs on").selectOption("WooCommerce");
  await page.getByRole("combobox", { name: "Compare them on" }).press("ArrowDown");
  await page.getByRole("option", { name: "sleeps" }).click();
  await soon(() => bundle().extras.specs?.length).toBe(1);
  await page.getByRole("heading", { name: "Where your shop is" }).click();
  await page.getByRole("switch", { name: /^Add to cart/ }).press("Space");
  await soon(() => bundle().extras.cart).toBe(false);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole("tab", { name: "Results" }).click();
  await type(page.getByLabel("Above the results"), "Our pick for you.");
  await widget.getByText("Our pick for you.").waitFor();
  await page.getByLabel("For the answer").selectOption({ index: 1 });
  await type(page.getByLabel("Advice"), "Take a size up.");
  await widget.getByText("Take a size up.").waitFor();
  await page.getByRole("switch", { name: /^Ask for an email address/ }).press("Space");
  await page.getByLabel("Offer code").fill("TEN");
  await page
    .getByLabel("Paste your form's embed code")
    .fill(
      '<form action="http://list.example/join?a=1&amp;b=2"><input type=email name=EMAIL><input type=hidden name=list value="x=1"></form>',
    );
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("must start with https://").waitFor();
  await type(page.getByLabel("Where the form is sent"), "/join");
  await page.getByText("Before the results", { exact: true }).click();
  await widget.getByRole("button", { name: "Skip, and see my results" }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(bundle().extras).toMatchObject({
    shopAddress: "https://shop.example/en/",
    platform: "woocommerce",
    cart: false,
    email: { action: "/join", emailField: "EMAIL", hidden: [["list", "x=1"]], code: "TEN", when: "before" },
  });
});
