import { MultiSelect, NativeSelect, Stack, Switch } from "@mantine/core";
import { PLATFORMS } from "../../../walk/extras.ts";
import { projectApi } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { useProject } from "../../ui/project.ts";
import { Heading } from "../../ui/text.ts";
import { post } from "../../ui/useApi.ts";
import { AutosaveText } from "../wording/AutosaveText.tsx";
import { type LookView, useExtras } from "./useLook.ts";

const PLATFORM_NAMES = { shopify: "Shopify", woocommerce: "WooCommerce", other: "Something else" };

export function ShopSettings({ view }: { view: LookView }) {
  const project = useProject();
  const { extras, comparable, hasOwnWords, sampleLink } = view;
  const { shown, change, toggle, error } = useExtras(view);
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
    </Stack>
  );
}
