import { SimpleGrid, Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useState } from "react";
import { SHOPIFY_SIGN_UP } from "../../../core/publish/look/extraSettings.ts";
import type { ExtraSettings, SignUpForm } from "../../../walk/extras.ts";
import { projectApi } from "../../ui/api.ts";
import { FormDialog } from "../../ui/Form.tsx";
import { usePost } from "../../ui/useApi.ts";

type Props = { extras: ExtraSettings; onClose: () => void };
type Fields = Record<keyof SignUpForm, string>;

export function SignUpDialog({ extras: { email, platform }, onClose }: Props) {
  const form = useForm({ initialValues: fieldsOf(email ?? (platform === "shopify" ? SHOPIFY_SIGN_UP : {})) });
  const [was] = useState(email ?? null);
  const [unread, setUnread] = useState(false);
  const saving = usePost(projectApi.look.extras, { onSuccess: onClose });
  const save = form.onSubmit((fields) => saving.mutate({ extras: { email: formOf(fields) }, was }));
  const field = (name: keyof Fields) => ({ spellCheck: false, ...form.getInputProps(name) });

  return (
    <FormDialog size="lg" title="Your sign-up form" submit="Save" action={saving} onSubmit={save} onClose={onClose}>
      <Textarea
        label="Paste your form's embed code"
        description="From your email service, such as Mailchimp. It fills in the boxes below, which you can also type."
        error={unread && "There is no form with an email box in this."}
        onChange={({ target: { value } }) => {
          const pasted = formIn(value);
          setUnread(Boolean(value) && !pasted);
          if (pasted) form.setValues(fieldsOf(pasted));
        }}
      />
      <TextInput label="Where the form is sent" placeholder="https://" required {...field("action")} />
      <SimpleGrid cols={3} spacing="xs">
        <TextInput label="Field for the email address" required {...field("emailField")} />
        <TextInput label="Field for the answers" placeholder="Optional" {...field("answersField")} />
        <TextInput label="Field for a link to the results" placeholder="Optional" {...field("linkField")} />
      </SimpleGrid>
      <Textarea
        label="What else it sends"
        description="One a line, as name=value. Shoppers can read these, so give no secret key."
        rows={3}
        {...field("hidden")}
      />
    </FormDialog>
  );
}

function fieldsOf({
  action = "",
  emailField = "",
  answersField = "",
  linkField = "",
  hidden = [],
}: Partial<SignUpForm>): Fields {
  return { action, emailField, answersField, linkField, hidden: hidden.map((pair) => pair.join("=")).join("\n") };
}

function formOf({ action, emailField, answersField, linkField, hidden }: Fields): SignUpForm {
  return {
    action,
    emailField,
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

/** A parsed document runs no script and loads nothing. */
function formIn(html: string): SignUpForm | undefined {
  const email = new DOMParser()
    .parseFromString(html, "text/html")
    .querySelector<HTMLInputElement>("form input[type=email][name], form input:not([type=hidden])[name*=email i]");
  if (!email?.form) return undefined;
  const hidden = [...email.form.querySelectorAll<HTMLInputElement>("input[type=hidden][name]")];
  return {
    action: email.form.getAttribute("action") ?? "",
    emailField: email.name,
    hidden: hidden.map(({ name, value }) => [name, value]),
  };
}
