import { isPageAddress } from "../walk/addresses.ts";
import { serviceOf, type SignUpForm } from "../walk/signUp.ts";
import { EMAIL_TEXTS } from "../walk/texts.ts";
import { addStyles } from "./addStyles.ts";
import { button, element, heading, isolated } from "./element.ts";
import type { ResultsView } from "./resultsView.ts";
import { type Lead, type Outcome, outcomeAtShopify, postInNewTab, signUp } from "./signUpServices.ts";
import type { WidgetState } from "./state.ts";
import css from "./email.css?inline";

type Stage = "skipped" | "joined";

/** With the form that it was reached under, so that the app's preview starts afresh after a change. */
const stages = new WeakMap<HTMLElement, { form: string; stage: Stage }>();

/** Gives the results their email step: a screen before them that can be skipped, or a form below them. */
export function around(widget: WidgetState, { view, cards }: ResultsView): HTMLElement {
  const form = widget.bundle.extras?.email;
  if (!form || !isPageAddress(form.action)) return view;
  addStyles(widget.root, "email", css);
  const texts = { ...EMAIL_TEXTS, ...widget.texts };
  const stage = stageOf(widget, form);
  const told = (outcome: Outcome) => {
    const notice = outcomeView(widget, form, outcome);
    view.querySelector("h2")?.after(notice);
    return notice;
  };
  const signUpForm = (done: (outcome: Outcome) => void) =>
    formView({ widget, form, email: "", topPick: cards[0] }, done);
  const promise = () => element("p", "note", isolated(form.code ? texts.codePromise : texts.emailPromise));
  const askBelow = () => {
    const title = element("h3", {}, texts.email);
    const panel = element(
      "div",
      "sign-up",
      element("div", {}, title, promise()),
      signUpForm((outcome) => {
        const notice = outcomeView(widget, form, outcome);
        panel.replaceWith(notice);
        notice.focus();
      }),
    );
    view.lastChild?.before(panel);
  };

  if (stage === "joined") told(stage);
  // Whoever follows a link to results is not held up.
  else if (stage || form.when !== "before" || (!widget.preview && location.hash.startsWith("#asktree"))) askBelow();
  else {
    const pass = (outcome?: Outcome) => {
      if (outcome !== "joined") keepStage(widget, form, "skipped");
      step.replaceWith(view);
      if (!outcome) askBelow();
      (outcome ? told(outcome) : view.querySelector("h2"))?.focus();
    };
    const step = element(
      "div",
      "email-step",
      heading(texts.email),
      promise(),
      signUpForm(pass),
      button("link", () => pass(), texts.skip),
    );
    return step;
  }
  return view;
}

function formView(lead: Lead, done: (outcome: Outcome) => void): HTMLElement {
  const { widget, form } = lead;
  const texts = { ...EMAIL_TEXTS, ...widget.texts };
  const address = element("input", {
    className: "field",
    type: "email",
    name: "email",
    autocomplete: "email",
    required: true,
  });
  const send = element("button", "main", texts.send);
  const status = element("div", { role: "alert" }, outcomeAtShopify() === "failed" && element("p", {}, texts.notSent));

  async function submit(): Promise<void> {
    const filled = { ...lead, email: address.value };
    status.replaceChildren();
    send.ariaDisabled = "true";
    const outcome = widget.preview ? (serviceOf(form) === "other" ? "handed" : "joined") : await signUp(filled);
    send.ariaDisabled = null;
    if (outcome === "joined") {
      keepStage(widget, form, outcome);
      void widget.emit("signup");
    }
    if (outcome === "joined" || outcome === "handed") done(outcome);
    if (outcome !== "failed") return;
    status.append(element("p", {}, texts.notSent));
    // Mailchimp's own page can put its captcha, and say what is wrong.
    const finish = () => {
      postInNewTab(filled);
      done("handed");
    };
    if (serviceOf(form) === "mailchimp") status.append(button("link", finish, texts.finishThere));
  }

  return element(
    "form",
    {
      onsubmit(event) {
        event.preventDefault();
        if (!send.ariaDisabled) void submit();
      },
    },
    element("label", "labelled", texts.emailAddress, address),
    element("label", "consent", element("input", { type: "checkbox", required: true }), texts.consent),
    send,
    status,
  );
}

/** Thanks are only for what is known to have worked. */
function outcomeView(widget: WidgetState, { code }: SignUpForm, outcome: Outcome): HTMLElement {
  const texts = { ...EMAIL_TEXTS, ...widget.texts };
  return element(
    "div",
    { className: "signed-up", role: "status", tabIndex: -1 },
    element("span", {}, outcome === "joined" ? texts.thanks : texts.sent),
    code && element("span", {}, `${texts.yourCode} `, element("b", { className: "code", dir: "ltr" }, code)),
  );
}

function stageOf({ host, preview }: WidgetState, form: SignUpForm): Stage | undefined {
  const known = stages.get(host);
  if (!preview && outcomeAtShopify() === "joined") return "joined";
  if (known?.form === JSON.stringify(form)) return known.stage;
  return preview ? undefined : history.state?.asktreeSignUp;
}

/** It is kept with the answers, so that the code is still there on coming back from a product. */
function keepStage({ host, preview }: WidgetState, form: SignUpForm, stage: Stage): void {
  stages.set(host, { form: JSON.stringify(form), stage });
  if (!preview && typeof history.state === "object")
    history.replaceState({ ...history.state, asktreeSignUp: stage }, "");
}
