import { Button, Group, Paper, Select, Stack, Text } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Succession } from "../../../core/shop/successors.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";

/** Lets a new model inherit the orders and reviews of the one that it replaces. */
export function NewModels({ id }: { id: string }) {
  const { data, error } = useQuery({
    queryKey: ["successions", id],
    queryFn: () => answer(projectApi.catalog.successions.$get({ param: { id } })),
  });
  const deciding = useMutation({
    mutationFn: (json: Succession) => answer(projectApi.catalog.successions.$post({ param: { id }, json })),
  });
  const [old, setOld] = useState<string | null>(null);
  const [successor, setSuccessor] = useState<string | null>(null);
  if (!data) return <Problem error={error} />;

  const products = new Map(data.products.map((product) => [product.id, product]));
  const options = data.products.map((product) => ({ value: product.id, label: `${product.name} (${product.id})` }));
  const confirmOwn = () => {
    if (old && successor) deciding.mutate({ old, successor, confirmed: true });
    setOld(null);
    setSuccessor(null);
  };
  return (
    <Stack gap="sm">
      <Text size="sm" c="dimmed">
        A new model has no orders yet, so it starts low. Say which product it replaces, and it takes over that one's
        orders and reviews when Asktree next learns.
      </Text>
      <Group gap="xs" align="flex-end">
        <Select
          label="New model"
          flex={1}
          searchable
          limit={50}
          data={options}
          value={successor}
          onChange={setSuccessor}
        />
        <Select label="Replaces" flex={1} searchable limit={50} data={options} value={old} onChange={setOld} />
        <Button variant="default" disabled={!old || !successor} onClick={confirmOwn}>
          Hand over its history
        </Button>
      </Group>
      <Problem error={deciding.error} />
      {data.successions.map((succession) => {
        const [before, after] = [products.get(succession.old), products.get(succession.successor)];
        const decide = (confirmed: boolean) => deciding.mutate({ ...succession, confirmed });
        return (
          <Paper key={succession.old} withBorder px="md" py="xs">
            <Group gap="xs" wrap="nowrap">
              <Text size="sm" flex={1}>
                {!succession.confirmed && "Does "}
                <b>{after?.name}</b> {succession.confirmed ? "replaces" : "replace"} <b>{before?.name}</b>
                {succession.confirmed ? "." : "?"}{" "}
                <Text span inherit c="dimmed">
                  Orders and reviews to hand over: {before?.choices.toLocaleString("en")}
                </Text>
              </Text>
              {!succession.confirmed && (
                <Button size="xs" onClick={() => decide(true)}>
                  Yes
                </Button>
              )}
              <Button size="xs" variant="default" onClick={() => decide(false)}>
                {succession.confirmed ? "Undo" : "No"}
              </Button>
            </Group>
          </Paper>
        );
      })}
    </Stack>
  );
}
