import { atShop } from "../walk/addresses.ts";
import { serviceOf, type SignUpForm } from "../walk/signUp.ts";
import { wordsOn } from "../walk/words.ts";
import { element } from "./element.ts";
import { runScript } from "./loadBundle.ts";
import type { ProductTile } from "./productView.ts";
import { answersQuery, resultAddress } from "./resultAddress.ts";
import { shopifyRoot } from "./shopify.ts";
import type { WidgetState } from "./state.ts";

/** A form that is `handed` to a new tab is confirmed only there. When `leaving` for Shopify, the shopper comes back with its word. */
export type Outcome = "joined" | "failed" | "handed" | "leaving";

export type Lead = { widget: WidgetState; form: SignUpForm; email: string; topPick?: ProductTile };

const LONGEST_WAIT = 15_000;
const KLAVIYO_REVISION = "2026-04-15";
/** In the fragment of a post to Shopify, which the browser keeps as it follows Shopify back to this page. */
const OURS = "&signup=1";

/** A form that is posted in a new tab is so before this first waits, while the browser still counts the shopper's press. */
export async function signUp(lead: Lead): Promise<Outcome> {
  const service = serviceOf(lead.form);
  if (service === "klaviyo" || service === "mailchimp") {
    const late = new Promise<false>((resolve) => setTimeout(resolve, LONGEST_WAIT, false));
    const asking = service === "klaviyo" ? askKlaviyo(lead) : askMailchimp(lead);
    return (await Promise.race([asking.catch(() => false), late])) ? "joined" : "failed";
  }
  const atShopify = service === "shopify" && globalThis.Shopify;
  (atShopify ? postToShopify : postInNewTab)(lead);
  return atShopify ? "leaving" : "handed";
}

/** Shopify says whether its customer form worked in the address that it sends the shopper back to. */
export function outcomeAtShopify(): Outcome | undefined {
  if (!location.hash.endsWith(OURS)) return undefined;
  return new URLSearchParams(location.search).get("customer_posted") === "true" ? "joined" : "failed";
}

export function postInNewTab(lead: Lead): void {
  const form = formInPage(lead, atShop(lead.form.action, lead.widget.shop), "_blank");
  // A field may be called "submit".
  HTMLFormElement.prototype.submit.call(form);
}

/** Its captcha sees no form in a shadow root, and answers too late for a new tab to be allowed. */
function postToShopify(lead: Lead): void {
  const { widget } = lead;
  const form = formInPage(
    lead,
    `${atShop(lead.form.action, shopifyRoot() ?? widget.shop).split("#")[0]}#${answersQuery(widget)}${OURS}`,
    "",
  );
  // The pop-up would cover the challenge.
  widget.root.querySelector("dialog")?.close();
  const captcha = globalThis.Shopify?.captcha;
  if (captcha) captcha.protect(form, () => form.submit());
  else form.submit();
}

async function askKlaviyo({ widget, form, email, topPick }: Lead): Promise<boolean> {
  const properties = {
    ...Object.fromEntries(
      answersOf(widget).map(({ field, labels, several }) => [field, several ? labels : labels.join(", ")]),
    ),
    ...(form.linkField && { [form.linkField]: resultAddress(widget) }),
    finder_top_pick: topPick?.product.name,
    finder_top_pick_link: topPick?.link.href || undefined,
  };
  const data = {
    type: "subscription",
    attributes: {
      custom_source: widget.bundle.title,
      profile: { data: { type: "profile", attributes: { email, properties } } },
    },
    relationships: { list: { data: { type: "list", id: new Map(form.hidden).get("list") } } },
  };
  const headers = { "Content-Type": "application/vnd.api+json", revision: KLAVIYO_REVISION };
  return (await fetch(form.action, { method: "POST", headers, body: JSON.stringify({ data }) })).ok;
}

/** Mailchimp answers other sites only with a script that calls back. */
async function askMailchimp(lead: Lead): Promise<boolean> {
  const callback = `asktree${Date.now()}`;
  let joined = false;
  Object.assign(window, { [callback]: (reply: { result?: string }) => (joined = reply.result === "success") });
  const query = new URLSearchParams([...fieldsOf(lead), ["c", callback]]);
  await runScript(`${lead.form.action.replace("/post?", "/post-json?")}&${query}`);
  Reflect.deleteProperty(window, callback);
  return joined;
}

function formInPage(lead: Lead, action: string, target: string): HTMLFormElement {
  const inputs = fieldsOf(lead).map(([name, value]) => element("input", { type: "hidden", name, value }));
  return document.body.appendChild(
    element("form", { method: "post", action, target, acceptCharset: "utf-8", hidden: true }, ...inputs),
  );
}

function fieldsOf({ widget, form, email }: Lead): string[][] {
  const { emailField, answersField, linkField, hidden = [] } = form;
  const answers = answersOf(widget);
  const isShopify = serviceOf(form) === "shopify";
  // Shopify's segments go by tags, which are parted by commas.
  const tags = answers.flatMap(({ field, labels }) => labels.map((label) => `${field}:${label.replaceAll(",", "")}`));
  const fields = [
    [emailField, email],
    ...hidden.map(([name, value]) => [name, isShopify && name === "contact[tags]" ? [value, ...tags].join() : value]),
    ...answers.map(({ field, labels }) => [isShopify ? `contact[note][${field}]` : field, labels.join(", ")]),
    [answersField ?? "", answers.map(({ text, labels }) => `${text} ${labels.join(", ")}`).join("; ")],
    [linkField ?? "", resultAddress(widget)],
  ];
  return fields.filter(([name]) => name);
}

/** In the finder's first language, so that one segment catches every shopper who gave an answer. */
function answersOf({ bundle, position }: WidgetState) {
  const byField = new Map<string, { field: string; text: string; labels: string[]; several: boolean }>();
  for (const { screen, reply } of position.turns) {
    const { text, kind, field = text } = bundle.questions[screen.question];
    const { labels } = wordsOn(bundle, screen, []);
    const chosen = [...(byField.get(field)?.labels ?? []), ...(reply ?? []).map((place) => labels[place])];
    if (chosen.length > 0) byField.set(field, { field, text, labels: chosen, several: kind === "tick-any" });
  }
  return [...byField.values()];
}
