import { CloseButton, Group, Rating, Text } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { QueryCase } from "../../../core/cases/case.ts";
import { sum } from "../../../core/lib/numbers.ts";
import { counted } from "../../../core/lib/text.ts";
import { projectApi } from "../../ui/api.ts";
import { FormDialog } from "../../ui/Form.tsx";
import { Note } from "../../ui/text.ts";
import { usePost } from "../../ui/useApi.ts";
import type { ActiveCase } from "./activeCase.ts";
import { rewardOf } from "./parts.ts";
import type { CaseOverview } from "./useCases.ts";
import { AddProduct } from "./AddProduct.tsx";

type Props = {
  overview: CaseOverview;
  probe: QueryCase<string>;
  proposed: string[];
  active: ActiveCase;
  nameOf: (product: string) => string;
  onClose: (kept: boolean) => void;
};

const GOOD = 4;

/** Revise, review and retain: the merchandiser changes a bag, rates it, and it becomes a case. */
export function RetainDialog({
  overview,
  probe,
  proposed,
  active: { without, origin = "wishes typed in" },
  nameOf,
  onClose,
}: Props) {
  const form = useForm({ initialValues: { rated: proposed.map((product) => ({ product, stars: GOOD })) } });
  const { rated } = form.values;
  const bag = rated.map(({ product }) => product);
  const retaining = usePost(projectApi.cases.retain, { onSuccess: () => onClose(true) });
  const stars = rated.map((each) => each.stars);

  function retain(): void {
    const missing = (from: string[], others: string[], verb: string) =>
      from.filter((product) => !others.includes(product)).map((product) => `${verb} ${nameOf(product)}`.slice(0, 500));
    const steps = [
      `Started from ${without ? "a past case" : origin}`,
      ...missing(proposed, bag, "Took out"),
      ...missing(bag, proposed, "Added"),
    ];
    retaining.mutate({ ...probe, from: without, bag, rewards: stars.map(rewardOf), steps: steps.slice(0, 100) });
  }
  return (
    <FormDialog
      title="Keep this bag as a case"
      size={540}
      submit="Keep as a case"
      ready={rated.length > 0}
      action={retaining}
      footer={rated.length > 0 && <Text size="sm">The whole bag: {(sum(stars) / stars.length).toFixed(1)} of 5</Text>}
      onSubmit={retain}
      onClose={() => onClose(false)}
    >
      <Note>
        Change the bag until it is right for this shopper, and rate each product. It counts on this screen at once, and
        in your finders when they next learn. Four stars or more count as a purchase.
      </Note>
      {bag.map((product, at) => (
        <Group key={product} gap="sm" wrap="nowrap" role="group" aria-label={nameOf(product)}>
          <Text size="sm" flex={1} truncate>
            {nameOf(product)}
          </Text>
          <Rating
            value={stars[at]}
            getSymbolLabel={(count) => counted(count, "star")}
            onChange={(chosen) => form.setFieldValue(`rated.${at}.stars`, Math.max(1, chosen))}
          />
          <CloseButton aria-label={`Take out ${nameOf(product)}`} onClick={() => form.removeListItem("rated", at)} />
        </Group>
      ))}
      <AddProduct
        overview={overview}
        bag={bag}
        onPick={(product) => form.insertListItem("rated", { product, stars: GOOD })}
      />
    </FormDialog>
  );
}
