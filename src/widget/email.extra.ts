import { atShop, isPageAddress } from "../walk/addresses.ts";
import { element } from "./element.ts";
import { openPanel, prepare } from "./extraKit.ts";
import { resultAddress } from "./resultAddress.ts";
import { answeredIn } from "./answered.ts";
import type { WidgetState } from "./state.ts";

/** A plain form that posts to the shop's own. Only the shop knows whether that worked, so the thanks are left to it. */
export function open(widget: WidgetState): void {
  const { extras } = widget.bundle;
  if (!extras?.email || !isPageAddress(extras.email.action)) return;
  const { action, emailField, answersField, linkField, hidden = [] } = extras.email;
  const texts = prepare(widget);
  const answers = answeredIn(widget, widget.position.turns).flatMap(({ question, labels }) =>
    labels?.length ? `${question} ${labels.join(", ")}` : [],
  );
  const fields = [...hidden, [answersField, answers.join("; ")], [linkField, resultAddress(widget)]];
  const status = element("p", { role: "status" });
  const form = element(
    "form",
    {
      className: "sign-up",
      method: "post",
      action: atShop(action, widget.shop),
      target: "_blank",
      acceptCharset: "utf-8",
      onsubmit(event) {
        const captcha = form.elements.namedItem("form_type") && globalThis.Shopify?.captcha;
        if (widget.preview || captcha) event.preventDefault();
        if (captcha && !widget.preview) {
          // The pop-up would cover the challenge.
          widget.root.querySelector("dialog")?.close();
          const copy = copyInPage(form);
          captcha.protect(copy, () => copy.submit());
        } else status.textContent = texts.sent;
      },
    },
    element(
      "label",
      "labelled",
      texts.emailAddress,
      element("input", { className: "field", type: "email", name: emailField, autocomplete: "email", required: true }),
    ),
    element("label", "consent", element("input", { type: "checkbox", required: true }), texts.consent),
    element("button", "main", texts.send),
    ...fields.map(([name, value]) => name && element("input", { type: "hidden", name, value })),
  );
  openPanel(widget, texts.email, form, status);
}

/** Shopify's captcha sees no form in a shadow root. It answers too late for a new tab to be allowed, so this has none. */
function copyInPage(form: HTMLFormElement): HTMLFormElement {
  const fields = [...form.querySelectorAll<HTMLInputElement>("input[name]")].map(({ name, value }) =>
    element("input", { type: "hidden", name, value }),
  );
  return document.body.appendChild(
    element("form", { method: "post", action: form.action, acceptCharset: "utf-8" }, ...fields),
  );
}
