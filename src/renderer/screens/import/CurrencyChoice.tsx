import { Group, Select, Text } from "@mantine/core";
import { projectApi } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { useGet, usePost } from "../../ui/useApi.ts";

const COMMON = ["USD", "EUR", "GBP", "CAD", "AUD"];
const NAMES = new Intl.DisplayNames("en", { type: "currency" });
const CURRENCIES = [...new Set([...COMMON, ...Intl.supportedValuesOf("currency")])].map((code) => ({
  value: code,
  label: `${NAMES.of(code)} (${code})`,
}));

/** Most exports give prices as bare numbers, so the currency is asked for once there are prices. */
export function CurrencyChoice() {
  const { data: prices } = useGet(projectApi.import.currency, {});
  const choosing = usePost(projectApi.import.currency);
  if (!prices) return null;
  return (
    <>
      <Group gap="sm" justify="flex-end">
        <Text size="sm" c={prices.known ? "dimmed" : undefined} fw={prices.known ? undefined : 600}>
          {prices.known
            ? `Prices are shown like ${prices.example}.`
            : "Your files do not say which currency your prices are in."}
        </Text>
        <Select
          aria-label="Currency"
          placeholder={prices.known ? "Change currency" : "Choose a currency"}
          size="xs"
          w={220}
          searchable
          limit={30}
          data={CURRENCIES}
          value={choosing.variables?.code ?? null}
          onChange={(code) => code && choosing.mutate({ code })}
        />
      </Group>
      <ErrorAlert error={choosing.error} title="The currency was not changed" />
    </>
  );
}
