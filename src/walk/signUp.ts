/** The shop's own sign-up form: where it posts to, and the names of its fields. */
export type SignUpForm = {
  action: string;
  emailField: string;
  /** For all the answers in one text. Each also goes by itself, in its question's `field`. */
  answersField?: string;
  linkField?: string;
  /** What else the form sends, such as a list's id. */
  hidden?: [name: string, value: string][];
  /** Whether the shopper is asked before the results or, as by default, after them. */
  when?: "before" | "after";
  /** An offer code, shown to whoever signs up. */
  code?: string;
};

export type SignUpService = "klaviyo" | "mailchimp" | "shopify" | "other";

export const KLAVIYO_ADDRESS = "https://a.klaviyo.com/client/subscriptions?company_id=";

/** Who receives a form. The three that are known by name can say whether a sign-up worked. */
export function serviceOf({ action, hidden = [] }: SignUpForm): SignUpService {
  if (action.startsWith(KLAVIYO_ADDRESS)) return "klaviyo";
  if (/^https:\/\/[\w.-]+\.list-manage\.com\/subscribe\/post\?/.test(action)) return "mailchimp";
  return hidden.some(([name, value]) => name === "form_type" && value === "customer") ? "shopify" : "other";
}
