import { KLAVIYO_ADDRESS, serviceOf, type SignUpForm, type SignUpService } from "../../walk/signUp.ts";

/** `fields` are the names that the merchandiser has given the answers' fields, by the ids of their questions. */
export interface SignUp extends SignUpForm {
  fields?: Record<string, string>;
}

/** The questions that read alike, which share a field, and a word for what they ask. */
export type FieldSubject = { text: string; questions: string[]; word: string };

/** The customer form that every Shopify theme posts. The answers arrive as tags, and with the link in the customer's note. */
export const SHOPIFY_SIGN_UP: SignUpForm = {
  action: "/contact",
  emailField: "contact[email]",
  linkField: "contact[note][Finder results]",
  hidden: [
    ["form_type", "customer"],
    ["utf8", "✓"],
    ["contact[tags]", "newsletter,finder"],
  ],
};

export function klaviyoSignUp(publicKey: string, list: string): SignUpForm {
  return {
    action: KLAVIYO_ADDRESS + encodeURIComponent(publicKey),
    emailField: "email",
    linkField: "finder_results",
    hidden: [["list", list]],
  };
}

export function fieldOf(
  { questions, word }: FieldSubject,
  service: SignUpService,
  named: Record<string, string> = {},
): string {
  const own = questions.find((id) => Object.hasOwn(named, id));
  return own ? named[own] : service === "mailchimp" ? word.toUpperCase() : `finder_${word}`;
}

/** Why a form could not work, if it could not. */
export function signUpFault(form: SignUp): string | undefined {
  const { action, emailField, answersField, linkField, hidden = [], fields = {} } = form;
  const service = serviceOf(form);
  if (service === "klaviyo") {
    const key = action.slice(KLAVIYO_ADDRESS.length);
    if (key.startsWith("pk_")) return "That is a private key, which shoppers must never see. Give the public one.";
    if (!/^[A-Za-z\d]{6,7}$/.test(key)) return "Klaviyo's public API key, or site ID, has six letters and digits.";
    if (!/^[A-Za-z\d]+$/.test(new Map(hidden).get("list") ?? ""))
      return "Give the list's ID, which is in the list's settings in Klaviyo.";
  }
  const taken = new Set([emailField, answersField, linkField, ...hidden.map(([name]) => name)]);
  for (const field of Object.values(fields)) {
    if (taken.has(field)) return `The field “${field}” holds something else already. Give the answer another.`;
    if (service === "mailchimp" && !/^[A-Z\d_]{1,10}$/.test(field))
      return `“${field}” is no merge tag: Mailchimp's have up to ten capitals and digits.`;
    if (service === "shopify" && /[,[\]]/.test(field)) return `Shopify takes no comma or bracket, as in “${field}”.`;
  }
  return undefined;
}
