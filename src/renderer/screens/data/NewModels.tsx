import { Button, Group, Paper, Stack, Text } from "@mantine/core";
import { useState } from "react";
import { projectApi } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { ProductPicker } from "../../ui/ProductPicker.tsx";
import { Note } from "../../ui/text.ts";
import { useGet, usePost } from "../../ui/useApi.ts";

/** Lets a new model inherit the orders and reviews of the one that it replaces. */
export function NewModels() {
  const { data, error } = useGet(projectApi.catalog.successions, {});
  const deciding = usePost(projectApi.catalog.successions);
  const [old, setOld] = useState<string>();
  const [successor, setSuccessor] = useState<string>();
  if (!data) return <ErrorAlert error={error} />;

  const products = new Map(data.products.map((product) => [product.id, product]));
  const options = data.products.map((product) => ({ id: product.id, name: `${product.name} (${product.id})` }));
  const confirmOwn = () => {
    if (old && successor) deciding.mutate({ old, successor, confirmed: true });
    setOld(undefined);
    setSuccessor(undefined);
  };
  return (
    <Stack gap="sm">
      <Note>
        A new model has no orders yet, so it starts low. Say which product it replaces, and it takes over that one's
        orders and reviews when Asktree next learns.
      </Note>
      <Group gap="xs" align="flex-end">
        <ProductPicker label="New model" flex={1} products={options} value={successor} onPick={setSuccessor} />
        <ProductPicker label="Replaces" flex={1} products={options} value={old} onPick={setOld} />
        <Button variant="default" disabled={!old || !successor} onClick={confirmOwn}>
          Hand over its history
        </Button>
      </Group>
      <ErrorAlert error={deciding.error} />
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
