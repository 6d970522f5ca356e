import { Button, Modal, SimpleGrid, Stack, Textarea, TextInput } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { SHOPIFY_SIGN_UP } from "../../../core/publish/look/extraSettings.ts";
import type { ExtraSettings, SignUpForm } from "../../../walk/extras.ts";
import type { OpenProject } from "../../ui/openProject.ts";
import { DialogButtons, Form } from "../../ui/Form.tsx";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { saveExtras } from "./useLook.ts";

type Props = { project: OpenProject; extras: ExtraSettings; onClose: () => void };
type Fields = Record<keyof SignUpForm, string>;

export function SignUpDialog({ opened, ...props }: Props & { opened: boolean }) {
  return (
    <Modal opened={opened} size="lg" title="Your sign-up form" onClose={props.onClose}>
      <SignUpFields {...props} />
    </Modal>
  );
}

function SignUpFields({ project, extras: { email, platform }, onClose }: Props) {
  const [fields, setFields] = useState(() => fieldsOf(email ?? (platform === "shopify" ? SHOPIFY_SIGN_UP : {})));
  const [was] = useState(email ?? null);
  const [unread, setUnread] = useState(false);
  const saving = useMutation({
    mutationFn: () => saveExtras(project, { email: formOf(fields) }, was),
    onSuccess: onClose,
  });
  const field = (name: keyof Fields) => ({
    value: fields[name],
    spellCheck: false,
    onChange: ({ target }: { target: { value: string } }) => setFields({ ...fields, [name]: target.value }),
  });

  return (
    <Form onSubmit={() => saving.mutate()}>
      <Stack gap="sm">
        <Textarea
          label="Paste your form's embed code"
          description="From your email service, such as Mailchimp. It fills in the boxes below, which you can also type."
          error={unread && "There is no form with an email box in this."}
          onChange={({ target: { value } }) => {
            const form = formIn(value);
            setUnread(Boolean(value) && !form);
            if (form) setFields(fieldsOf(form));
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
        <Problem error={saving.error} />
        <DialogButtons onCancel={onClose}>
          <Button type="submit" loading={saving.isPending}>
            Save
          </Button>
        </DialogButtons>
      </Stack>
    </Form>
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
