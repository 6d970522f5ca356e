import { Button, MultiSelect, NativeSelect, Stack, Switch } from "@mantine/core";
import { useFocusReturn } from "@mantine/hooks";
import { useState } from "react";
import { PLATFORMS } from "../../../walk/extras.ts";
import { projectApi } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { useProject } from "../../ui/project.ts";
import { Heading } from "../../ui/text.ts";
import { post, usePost } from "../../ui/useApi.ts";
import { AutosaveText } from "../wording/AutosaveText.tsx";
import { SignUpDialog } from "./SignUpDialog.tsx";
import type { LookView } from "./useLook.ts";

const PLATFORM_NAMES = { shopify: "Shopify", woocommerce: "WooCommerce", other: "Something else" };

export function ShopSettings({ view: { extras, comparable, hasOwnWords, sampleLink } }: { view: LookView }) {
  const project = useProject();
  const { mutate, error, isPending, variables } = usePost(projectApi.look.extras);
  const change = (changed: NonNullable<typeof variables>["extras"]) => mutate({ extras: changed });
  const shown = { ...extras, ...(isPending && variables.extras) };
  const [signingUp, setSigningUp] = useState(false);
  useFocusReturn({ opened: signingUp });
  const toggle = (name: "cart" | "compare" | "ownWords" | "bags", possible = true) => ({
    checked: possible && shown[name],
    disabled: !possible,
    onChange: () => change({ [name]: !shown[name] }),
  });
  const lost = (shown.compareOn ?? []).filter((id) => !comparable.some((facet) => facet.id === id));

  return (
    <Stack>
      <ErrorAlert error={error} />
      <Heading order={2}>Where your shop is</Heading>
      <AutosaveText
        label="Shop address"
        placeholder="https://shop.example.com"
        spellCheck={false}
        note={
          extras.shopAddress && sampleLink
            ? `Product links start from here, as in ${sampleLink}`
            : "Product links start from here. Leave it empty if the finder sits on the shop's own site."
        }
        value={extras.shopAddress ?? ""}
        save={(typed) => post(project, projectApi.look.extras, { extras: { shopAddress: typed || null } })}
      />
      <NativeSelect
        label="It runs on"
        data={PLATFORMS.map((value) => ({ value, label: PLATFORM_NAMES[value] }))}
        value={shown.platform}
        onChange={({ target }) => change({ platform: PLATFORMS[target.selectedIndex] })}
      />
      <Heading order={2} mt="xs">
        What the finder offers
      </Heading>
      <Switch
        label="Add to cart"
        description="On Shopify and WooCommerce."
        {...toggle("cart", shown.platform !== "other")}
      />
      <Switch label="Compare products" description="Up to three, side by side." {...toggle("compare")} />
      {shown.compare && (
        <MultiSelect
          label="Compare them on"
          description="Anyone can read these for every product on sale."
          searchable
          placeholder="Add an attribute"
          data={[
            ...comparable.map(({ id, name }) => ({ value: id, label: name })),
            ...lost.map((id) => ({ value: id, label: `${id} (not available)` })),
          ]}
          value={shown.compareOn ?? []}
          onChange={(compareOn) => change({ compareOn })}
        />
      )}
      <Switch
        label="Products that go together"
        description="“Goes well with” and “More like this”, under the results."
        {...toggle("bags")}
      />
      <Switch
        label="Describe what you need"
        description={
          hasOwnWords
            ? "A box for the shopper's own words. It publishes single words that five or more of your reviewers used."
            : "This needs reviews with text to learn from."
        }
        {...toggle("ownWords", hasOwnWords)}
      />
      <Switch
        label="Email my results"
        description="With consent, hands the address and the answers to your own sign-up form. Asktree keeps neither."
        checked={Boolean(shown.email)}
        onChange={() => (shown.email ? change({ email: null }) : setSigningUp(true))}
      />
      {extras.email && (
        <Button variant="default" size="xs" mr="auto" onClick={() => setSigningUp(true)}>
          Change the sign-up form
        </Button>
      )}
      {signingUp && <SignUpDialog extras={extras} onClose={() => setSigningUp(false)} />}
    </Stack>
  );
}
