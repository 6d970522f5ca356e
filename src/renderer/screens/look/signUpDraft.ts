import type { StoredExtras } from "../../../core/finder/appearance.ts";
import {
  fieldOf,
  type FieldSubject,
  klaviyoSignUp,
  SHOPIFY_SIGN_UP,
  type SignUp,
} from "../../../core/finder/signUp.ts";
import { KLAVIYO_ADDRESS, serviceOf, type SignUpForm, type SignUpService } from "../../../walk/signUp.ts";

type FormBoxes = Record<"action" | "emailField" | "answersField" | "linkField" | "hidden", string>;

/** The email step as it is being typed. Of `fields`, one for each subject, an empty one has its usual name. */
export type SignUpDraft = FormBoxes &
  Record<"publicKey" | "list" | "code", string> &
  Pick<SignUpForm, "when"> & { service: SignUpService; fields: string[]; shopify: SignUpForm };

export function draftOf({ email, platform }: StoredExtras, subjects: FieldSubject[]): SignUpDraft {
  const service = email ? serviceOf(email) : platform === "shopify" ? "shopify" : "mailchimp";
  const own = (...services: SignUpService[]) => (services.includes(service) ? email : undefined);
  return {
    ...boxesOf(own("mailchimp", "other")),
    service,
    shopify: own("shopify") ?? SHOPIFY_SIGN_UP,
    publicKey: own("klaviyo")?.action.slice(KLAVIYO_ADDRESS.length) ?? "",
    list: new Map(own("klaviyo")?.hidden).get("list") ?? "",
    when: email?.when,
    code: email?.code ?? "",
    fields: subjects.map((subject) => {
      const field = fieldOf(subject, service, email?.fields);
      return field === fieldOf(subject, service) ? "" : field;
    }),
  };
}

/** Every field is stored by name, so that rewording a question does not break the shop's segments. */
export function signUpOf(draft: SignUpDraft, subjects: FieldSubject[]): SignUp {
  const form =
    draft.service === "shopify"
      ? draft.shopify
      : draft.service === "klaviyo"
        ? klaviyoSignUp(draft.publicKey.trim(), draft.list.trim())
        : formOf(draft);
  const fields = subjects.flatMap((subject, at) =>
    subject.questions.map((id) => [id, draft.fields[at].trim() || fieldOf(subject, serviceOf(form))]),
  );
  return { ...form, when: draft.when, code: draft.code.trim() || undefined, fields: Object.fromEntries(fields) };
}

/** A parsed document runs no script and loads nothing. */
export function formIn(html: string): (FormBoxes & Pick<SignUpDraft, "service">) | undefined {
  const email = new DOMParser()
    .parseFromString(html, "text/html")
    .querySelector<HTMLInputElement>("form input[type=email][name], form input:not([type=hidden])[name*=email i]");
  if (!email?.form) return undefined;
  const hidden = [...email.form.querySelectorAll<HTMLInputElement>("input[type=hidden][name]")];
  const form: SignUpForm = {
    action: email.form.getAttribute("action")?.replace(/^\/\//, "https://") ?? "",
    emailField: email.name,
    hidden: hidden.map(({ name, value }) => [name, value]),
  };
  return { ...boxesOf(form), service: serviceOf(form) === "mailchimp" ? "mailchimp" : "other" };
}

function boxesOf({
  action = "",
  emailField = "",
  answersField = "",
  linkField = "",
  hidden = [],
}: Partial<SignUpForm> = {}): FormBoxes {
  return { action, emailField, answersField, linkField, hidden: hidden.map((pair) => pair.join("=")).join("\n") };
}

function formOf({ service, action, emailField, answersField, linkField, hidden }: SignUpDraft): SignUpForm {
  return {
    action: action.trim(),
    emailField: service === "mailchimp" ? "EMAIL" : emailField,
    answersField: answersField.trim() || undefined,
    linkField: linkField.trim() || undefined,
    hidden: hidden
      .split("\n")
      .filter((line) => line.trim())
      .map((line) => {
        const [name, ...value] = line.split("=");
        return [name, value.join("=")];
      }),
  };
}
