import { Group, Select, Text } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import { answer, projectApi } from "../../ui/api.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";

const COMMON = ["USD", "EUR", "GBP", "CAD", "AUD"];
const NAMES = new Intl.DisplayNames("en", { type: "currency" });
const CURRENCIES = [...new Set([...COMMON, ...Intl.supportedValuesOf("currency")])].map((code) => ({
  value: code,
  label: `${NAMES.of(code)} (${code})`,
}));

/** Most exports give prices as bare numbers, so she is asked once there are some. */
export function CurrencyChoice({ id }: { id: string }) {
  const { data: prices } = useQuery({
    queryKey: ["currency", id],
    queryFn: () => answer(projectApi.import.currency.$get({ param: { id } })),
  });
  const choosing = useMutation({
    mutationFn: (code: string) => answer(projectApi.import.currency.$post({ param: { id }, json: { code } })),
  });
  if (!prices) return null;
  return (
    <>
      <Group gap="sm" justify="flex-end" mt={-8}>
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
          value={choosing.variables ?? null}
          onChange={(code) => code && choosing.mutate(code)}
        />
      </Group>
      <Problem error={choosing.error} title="The currency was not changed" />
    </>
  );
}
