import { Button, MultiSelect, NativeSelect, Stack, Switch, Title } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { PLATFORMS } from "../../../walk/extras.ts";
import type { OpenProject } from "../../ui/openProject.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { SavedText } from "../wording/AutosaveText.tsx";
import { SignUpDialog } from "./SignUpDialog.tsx";
import { type ExtrasChange, type LookView, saveExtras } from "./useLook.ts";

const PLATFORM_NAMES = { shopify: "Shopify", woocommerce: "WooCommerce", other: "Something else" };

export function ShopSettings({
  project,
  view: { extras, comparable, hasOwnWords },
}: {
  project: OpenProject;
  view: LookView;
}) {
  const {
    mutate: change,
    error,
    isPending,
    variables,
  } = useMutation({ mutationFn: (changed: ExtrasChange) => saveExtras(project, changed) });
  const shown = { ...extras, ...(isPending && variables) };
  const [signingUp, setSigningUp] = useState(false);
  const toggle = (name: "cart" | "compare" | "ownWords" | "bags", possible = true) => ({
    checked: possible && shown[name],
    disabled: !possible,
    onChange: () => change({ [name]: !shown[name] }),
  });
  const lost = (shown.compareOn ?? []).filter((id) => !comparable.some((facet) => facet.id === id));

  return (
    <Stack>
      <Problem error={error} />
      <Title order={2} fz="sm">
        Where your shop is
      </Title>
      <SavedText
        label="Shop address"
        placeholder="https://shop.example.com"
        spellCheck={false}
        note="Product links start from here. Leave it empty if the finder sits on the shop's own site."
        value={extras.shopAddress ?? ""}
        save={(typed) => saveExtras(project, { shopAddress: typed || null })}
      />
      <NativeSelect
        label="It runs on"
        data={PLATFORMS.map((value) => ({ value, label: PLATFORM_NAMES[value] }))}
        value={shown.platform}
        onChange={({ target }) => change({ platform: PLATFORMS[target.selectedIndex] })}
      />
      <Title order={2} fz="sm" mt="xs">
        What the finder offers
      </Title>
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
      <SignUpDialog project={project} extras={extras} opened={signingUp} onClose={() => setSigningUp(false)} />
    </Stack>
  );
}
