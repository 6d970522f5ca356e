import { expect, test } from "vitest";
import { klaviyoSignUp, SHOPIFY_SIGN_UP, signUpFault } from "../../src/core/finder/signUp.ts";
import { fieldSubjects, withAnswerFields } from "../../src/core/publish/look/answerFields.ts";
import { accessibilityFaults } from "../support/browser.ts";
import { standInShopify } from "../support/standIns.ts";
import { coatFinder, filesOf, headingOf, HIKER, listed, openCoats, openPage, press } from "./coatFinder.ts";

const MAILCHIMP = { action: "https://shop.us1.list-manage.com/subscribe/post?u=1&id=2", emailField: "EMAIL" };
const RESULTS = ["fir", "alder", "birch", "dune"];
const fit = {
  questions: [{}, { filter: { role: "size" } }, {}, { filter: { role: "price" } }, {}].map((question, at) => ({
    ...question,
    id: `q${at}`,
  })),
};

const asking = (email) => withAnswerFields(coatFinder({ extras: { email } }), { fit, curation: { extras: { email } } });

async function signUp(page) {
  await page.getByLabel("Your email address").fill("pat@example.com");
  await page.getByRole("checkbox").check();
  await press(page, "Send");
}

test("before the results, Klaviyo gets each answer with consent, and the thanks and the code wait for its word", async () => {
  const email = { ...klaviyoSignUp("ABC123", "L1"), when: "before", code: "<b>TEN", fields: { q0: "Use" } };
  const { page } = await openCoats(asking(email), { viewport: { width: 360, height: 800 } });
  const sent = [];
  await page.route("https://a.klaviyo.com/**", (route) => {
    sent.push(route.request());
    return route.fulfill({ status: sent.length > 1 ? 202 : 400, headers: { "Access-Control-Allow-Origin": "*" } });
  });
  await press(page, ...HIKER);
  await page.getByLabel("Your email address").fill("pat@example.com");
  await press(page, "Send");
  expect([await headingOf(page), await listed(page), sent]).toEqual(["News and offers for you", [], []]);
  await signUp(page);
  await page.getByRole("alert").getByText("did not work").waitFor();
  expect(await page.getByText(/Thank you|TEN/).count()).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);

  await press(page, "Send");
  await page.locator(":focus", { hasText: "Thank you" }).getByText("<b>TEN").waitFor();
  expect(await listed(page)).toEqual(RESULTS);
  expect(sent[1].url()).toMatch(/company_id=ABC123$/);
  expect(sent[1].headers()).toMatchObject({ "content-type": "application/vnd.api+json", revision: "2026-04-15" });
  const { attributes, relationships } = sent[1].postDataJSON().data;
  const { email: address, properties } = attributes.profile.data.attributes;
  expect([address, relationships.list.data]).toEqual(["pat@example.com", { type: "list", id: "L1" }]);
  expect(properties).toMatchObject({
    Use: "Hiking",
    finder_size: "M",
    finder_matters: ["Waterproof"],
    finder_price: "Under $100",
    finder_top_pick: "The fir",
  });

  await page.reload();
  await page.getByText("<b>TEN").waitFor();
  expect(await page.evaluate(() => JSON.stringify([history.state, localStorage, sessionStorage]))).not.toContain("pat");
  const linked = await openPage(properties.finder_results);
  await expect.poll(() => listed(linked)).toEqual(RESULTS);
});

test("a step that was skipped is offered below, and what Mailchimp refuses can be finished on its own page", async () => {
  const { page } = await openCoats(asking({ ...MAILCHIMP, when: "before" }));
  const [asked, posted] = [[], []];
  await page.context().route("https://shop.us1.list-manage.com/**", (route) => {
    const { pathname, searchParams } = new URL(route.request().url());
    if (pathname.endsWith("post")) return route.fulfill({ body: `${posted.push(route.request().postData())}` });
    const result = asked.push(Object.fromEntries(searchParams)) > 1 ? "success" : "error";
    return route.fulfill({ contentType: "text/javascript", body: `${searchParams.get("c")}({result:"${result}"})` });
  });
  await press(page, ...HIKER, "Skip, and see my results");
  expect(await listed(page)).toEqual(RESULTS);
  await signUp(page);
  await press(page, "Finish signing up in a new tab");
  await expect.poll(() => posted[0]).toContain("EMAIL=pat%40example.com&WHERE=Hiking");
  await page.getByText("check the new tab").waitFor();
  expect(await page.getByText("Thank you").count()).toBe(0);

  await press(page, "Back", "Under $100");
  await signUp(page);
  await page.getByText("Thank you").waitFor();
  expect(asked[1]).toMatchObject({ u: "1", id: "2", EMAIL: "pat@example.com", SIZE: "M", MATTERS: "Waterproof" });
});

test("Shopify's form passes its captcha from outside the shadow root, and thanks only once Shopify has said so", async () => {
  const email = { ...SHOPIFY_SIGN_UP, answersField: "contact[note][Finder answers]", code: "TEN" };
  const files = filesOf(asking(email), { head: `<script src="/shopify.js"></script>` });
  const shop = await standInShopify(files, {});
  // The theme's own newsletter form leaves this in the address.
  const page = await openPage(`${shop.origin}/?customer_posted=true`);
  await press(page, ...HIKER);
  shop.failWith = 400;
  await signUp(page);
  await page.waitForURL(/contact/);
  await page.goBack();

  shop.failWith = undefined;
  await page.evaluate(() => {
    const token = Object.assign(document.createElement("input"), { name: "h-captcha-response", value: "token" });
    Shopify.captcha = { protect: (form, ready) => document.contains(form) && ready(form.append(token)) };
  });
  await signUp(page);
  await page.getByRole("status").filter({ hasText: "Thank you" }).getByText("TEN").waitFor();
  expect(await listed(page)).toEqual(RESULTS);
  expect(shop.signUps[1]).toMatchObject({
    form_type: "customer",
    "h-captcha-response": "token",
    "contact[email]": "pat@example.com",
    "contact[tags]": expect.stringMatching(/^newsletter,finder,finder_\w+:Hiking,finder_size:M,/),
    "contact[note][finder_price]": "Under $100",
    [email.answersField]: expect.stringMatching(/^Where will you wear it\? Hiking; What size\? M;/),
  });

  const fragment = new URL(shop.signUps[1][email.linkField]).hash;
  const refused = await openPage(`${shop.origin}/?form_type=customer${fragment}&signup=1`);
  await refused.getByRole("alert").getByText("did not work").waitFor();
  expect(await refused.getByText(/Thank you|TEN/).count()).toBe(0);
});

test("every question has a field of its own, which Mailchimp would take as a merge tag", () => {
  const texts = ["Recommendations?", "More recommendations?", "好き？", "何？", "Your email?"];
  const bundle = { questions: texts.map((text) => ({ text })) };
  const words = fieldSubjects({ bundle, fit: { questions: texts.map((id) => ({ id })) } }).map(({ word }) => word);
  expect(words).toEqual(["recommenda", "recommend2", "answer", "answer2", "email2"]);
});

test.each([
  [klaviyoSignUp("pk_0123456789", "L1"), "private key"],
  [klaviyoSignUp("my shop", "L1"), "six letters"],
  [klaviyoSignUp("ABC123", ""), "list's ID"],
  [{ ...MAILCHIMP, fields: { q: "skin type" } }, "no merge tag"],
  [{ ...MAILCHIMP, fields: { q: "EMAIL" } }, "something else"],
  [{ ...SHOPIFY_SIGN_UP, fields: { q: "a,b" } }, "no comma"],
])("a form that could not work is refused: %#", (form, fault) => {
  expect(signUpFault(form)).toContain(fault);
});
