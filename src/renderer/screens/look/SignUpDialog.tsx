import { SegmentedControl, SimpleGrid, Stack, Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { useState } from "react";
import { fieldOf } from "../../../core/finder/signUp.ts";
import { projectApi } from "../../ui/api.ts";
import { FormDialog } from "../../ui/Form.tsx";
import { Hint } from "../../ui/text.ts";
import { usePost } from "../../ui/useApi.ts";
import { type SignUpDraft, draftOf, formIn, signUpOf } from "./signUpDraft.ts";
import type { LookView } from "./useLook.ts";

const SERVICES = [
  { value: "shopify", label: "Shopify" },
  { value: "klaviyo", label: "Klaviyo" },
  { value: "mailchimp", label: "Mailchimp" },
  { value: "other", label: "Another form" },
];

const ABOUT = {
  shopify: "Shoppers join your customers as email subscribers. Each answer becomes a tag, for your segments.",
  klaviyo:
    "Shoppers join the list. Their answers, their top pick and a link to their results become profile properties.",
  mailchimp:
    "Shoppers join the audience. Mailchimp keeps an answer only if the audience has a text field with its merge tag.",
  other: "The form opens in a new tab, where your service confirms the sign-up.",
};

export function SignUpDialog({ view, onClose }: { view: LookView; onClose: () => void }) {
  const { extras, fieldSubjects } = view;
  const form = useForm<SignUpDraft>({ initialValues: draftOf(extras, fieldSubjects) });
  const [was] = useState(extras.email ?? null);
  const [unread, setUnread] = useState(false);
  const saving = usePost(projectApi.look.extras, { onSuccess: onClose });
  const save = form.onSubmit((draft) => saving.mutate({ extras: { email: signUpOf(draft, fieldSubjects) }, was }));
  const field = (name: string) => ({ spellCheck: false, ...form.getInputProps(name) });
  const { service } = form.values;

  return (
    <FormDialog size="lg" title="Your email step" submit="Save" action={saving} onSubmit={save} onClose={onClose}>
      <SegmentedControl aria-label="Your email service" data={SERVICES} {...form.getInputProps("service")} />
      <Hint>{ABOUT[service]}</Hint>
      {service === "klaviyo" && (
        <SimpleGrid cols={2} spacing="xs">
          <TextInput label="Public API key" description="Under Settings, API keys." required {...field("publicKey")} />
          <TextInput label="List ID" description="In the list's settings." required {...field("list")} />
        </SimpleGrid>
      )}
      {(service === "mailchimp" || service === "other") && (
        <>
          <Textarea
            label="Paste your form's embed code"
            description="It fills in the rest, which you can also type."
            error={unread && "There is no form with an email box in this."}
            onChange={({ target: { value } }) => {
              const pasted = formIn(value);
              setUnread(Boolean(value) && !pasted);
              if (pasted) form.setValues(pasted);
            }}
          />
          <TextInput
            label="Where the form is sent"
            placeholder={service === "mailchimp" ? "https://….list-manage.com/subscribe/post?u=…" : "https://"}
            required
            {...field("action")}
          />
          <SimpleGrid cols={3} spacing="xs">
            {service === "other" && <TextInput label="Field for the email address" required {...field("emailField")} />}
            <TextInput label="Field for all the answers" placeholder="Optional" {...field("answersField")} />
            <TextInput label="Field for a link to them" placeholder="Optional" {...field("linkField")} />
          </SimpleGrid>
          <Textarea
            label="What else it sends"
            description="One a line, as name=value. Shoppers can read these, so give no secret key."
            {...field("hidden")}
          />
        </>
      )}
      <TextInput
        label="Offer code"
        description="Shown after signing up. Create it in your shop first. It is in the finder's files, so it is no secret."
        placeholder="Optional"
        {...field("code")}
      />
      <details>
        <Hint component="summary" mih={24}>
          The field for each answer
        </Hint>
        <Stack gap="xs">
          {fieldSubjects.map((subject, at) => (
            <TextInput
              key={subject.text}
              size="xs"
              label={subject.text}
              placeholder={fieldOf(subject, service)}
              {...field(`fields.${at}`)}
            />
          ))}
        </Stack>
      </details>
    </FormDialog>
  );
}
