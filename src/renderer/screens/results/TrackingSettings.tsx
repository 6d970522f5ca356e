import { Stack, Switch, TextInput } from "@mantine/core";
import { useState } from "react";
import { beaconFault, reportsAnywhere } from "../../../core/finder/tracking.ts";
import { isAwayFromShop, reachesOrders, type Target } from "../../../core/publish/export/targets.ts";
import { projectApi } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Hint } from "../../ui/text.ts";
import { useGet, usePost } from "../../ui/useApi.ts";
import { useFinder } from "../../ui/useFinder.ts";
import { TestSettings } from "./TestSettings.tsx";

const NOT_FROM_HERE = "This is on, but does not work where the finder is now going.";

/** The settings for how answers come back, and for an A/B test. Only the ways that work at the target are offered. */
export function TrackingSettings({ to }: { to: Target }) {
  const { data, error, refetch } = useGet(projectApi.visits.tracking, {});
  const saving = usePost(projectApi.visits.tracking, { onSuccess: () => refetch() });
  const { versions = [], bundle } = useFinder().data ?? {};
  const withOrders = reachesOrders(to, bundle?.extras?.platform);
  if (!data) return <ErrorAlert error={error} />;
  const { cart = false, ga4 = false, beacon = "" } = { ...data, ...(saving.isPending && saving.variables) };

  return (
    <Stack gap="sm" role="group" aria-label="How answers come back">
      {(withOrders || cart) && (
        <Switch
          label="Save the answers with the order"
          description={
            withOrders
              ? `They come back in your ${to === "wordpress" ? "WooCommerce" : "Shopify"} orders export, and show what the finder earns. Results, under Insights, gives the steps.`
              : NOT_FROM_HERE
          }
          checked={cart}
          onChange={({ target }) => saving.mutate({ cart: target.checked })}
        />
      )}
      {(!isAwayFromShop(to) || ga4) && (
        <Switch
          label="Send events to Google Analytics"
          description={
            isAwayFromShop(to)
              ? NOT_FROM_HERE
              : "Through your shop's Google tag or Tag Manager. To see here where shoppers stop, you also need Google's BigQuery export."
          }
          checked={ga4}
          onChange={({ target }) => saving.mutate({ ga4: target.checked })}
        />
      )}
      <BeaconAddress saved={beacon} onSave={(address) => saving.mutate({ beacon: address })} />
      <TestSettings
        versions={versions.map(({ name }) => name)}
        choices={data}
        onChange={(test) => saving.mutate({ test })}
      />
      <ErrorAlert error={saving.error} />
      <Hint>
        {reportsAnywhere(data)
          ? `${cart && to === "wordpress" ? "The finder keeps the answers and a random number in the shopper's browser, and in a cookie for two days" : "The finder sets no cookie, but keeps a random number in the shopper's browser"}. Mention this in your privacy notice. Changes take effect with the next export.`
          : "With all of these off, the finder sends nothing and keeps nothing."}
      </Hint>
    </Stack>
  );
}

function BeaconAddress({ saved, onSave }: { saved: string; onSave: (address: string) => void }) {
  const [draft, setDraft] = useState<string>();
  const [fault, setFault] = useState<string>();
  function save(): void {
    const address = draft?.trim() ?? saved;
    const found = address ? beaconFault(address) : undefined;
    setFault(found);
    if (found) return;
    if (address !== saved) onSave(address);
    setDraft(undefined);
  }
  return (
    <TextInput
      label="Send visits to an address of your own"
      description="Optional. Anything that writes what it is sent to a file will do."
      placeholder="https://"
      maw={480}
      value={draft ?? saved}
      error={fault}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={save}
      onKeyDown={({ key }) => key === "Enter" && save()}
    />
  );
}
