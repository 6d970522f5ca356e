import { Button, CloseButton, Group, Modal, Rating, Stack, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { QueryCase } from "../../../core/cases/case.ts";
import { sum } from "../../../core/lib/numbers.ts";
import { counted } from "../../../core/lib/text.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { DialogButtons } from "../../ui/Form.tsx";
import { Problem } from "../../ui/ErrorAlert.tsx";
import type { ActiveCase } from "./activeCase.ts";
import { ProductPicker } from "./ProductPicker.tsx";
import { rewardOf } from "./stars.ts";
import type { Overview } from "./useCases.ts";

type Props = {
  id: string;
  overview: Overview;
  probe: QueryCase<string>;
  proposed: string[];
  active: ActiveCase;
  nameOf: (product: string) => string;
  onClose: (kept: boolean) => void;
};

const GOOD = 4;

/** Revise, review and retain: she changes a bag, rates it, and it becomes a case. */
export function RetainDialog({
  id,
  overview,
  probe,
  proposed,
  active: { without, origin = "wishes typed in" },
  nameOf,
  onClose,
}: Props) {
  const [rated, setRated] = useState(proposed.map((product) => ({ product, stars: GOOD })));
  const bag = rated.map(({ product }) => product);
  const retaining = useMutation({
    mutationFn() {
      const missing = (from: string[], others: string[], verb: string) =>
        from
          .filter((product) => !others.includes(product))
          .map((product) => `${verb} ${nameOf(product)}`.slice(0, 500));
      const steps = [
        `Started from ${without ? "a past case" : origin}`,
        ...missing(proposed, bag, "Took out"),
        ...missing(bag, proposed, "Added"),
      ];
      const json = {
        ...probe,
        from: without,
        bag,
        rewards: rated.map(({ stars }) => rewardOf(stars)),
        steps: steps.slice(0, 100),
      };
      return answer(projectApi.cases.retain.$post({ param: { id }, json }));
    },
    onSuccess: () => onClose(true),
  });
  return (
    <Modal opened title="Keep this bag as a case" size={540} onClose={() => onClose(false)}>
      <Stack gap="sm">
        <Text size="sm" c="dimmed">
          Change the bag until it is right for this shopper, and rate each product. It will then count for shoppers like
          her on this screen.
        </Text>
        {rated.map(({ product, stars }, at) => (
          <Group key={product} gap="sm" wrap="nowrap" role="group" aria-label={nameOf(product)}>
            <Text size="sm" flex={1} truncate>
              {nameOf(product)}
            </Text>
            <Rating
              value={stars}
              getSymbolLabel={(count) => counted(count, "star")}
              onChange={(chosen) => setRated(rated.with(at, { product, stars: Math.max(1, chosen) }))}
            />
            <CloseButton aria-label={`Take out ${nameOf(product)}`} onClick={() => setRated(rated.toSpliced(at, 1))} />
          </Group>
        ))}
        <ProductPicker
          overview={overview}
          held={bag}
          onPick={(product) => setRated([...rated, { product: product.id, stars: GOOD }])}
        />
        <Problem error={retaining.error} />
        <DialogButtons
          onCancel={() => onClose(false)}
          aside={
            rated.length > 0 && (
              <Text size="sm" mr="auto">
                The whole bag: {(sum(rated.map(({ stars }) => stars)) / rated.length).toFixed(1)} of 5
              </Text>
            )
          }
        >
          <Button disabled={rated.length === 0 || retaining.isPending} onClick={() => retaining.mutate()}>
            Keep as a case
          </Button>
        </DialogButtons>
      </Stack>
    </Modal>
  );
}
