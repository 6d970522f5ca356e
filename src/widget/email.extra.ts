import { atShop, isPageAddress } from "../walk/addresses.ts";
import { element } from "./element.ts";
import { openPanel, prepare } from "./extraKit.ts";
import { resultAddress } from "./resultAddress.ts";
import { answeredIn } from "./answered.ts";
import type { WidgetState } from "./state.ts";

/** A plain form that posts to the shop's own, in a new tab, where the shop can confirm it or ask for a captcha. */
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
      action: atShop(action, extras.shopAddress),
      target: "_blank",
      acceptCharset: "utf-8",
      onsubmit(event) {
        if (widget.preview) event.preventDefault();
        status.textContent = texts.sent;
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
  openPanel(widget, widget.texts.email, form, status);
}
