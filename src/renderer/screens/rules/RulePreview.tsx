import { SimpleGrid, Stack, Text } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import type { RulePlace } from "../../../core/finder/rule.ts";
import { counted } from "../../../core/lib/text.ts";
import type { RuleContent } from "../../../core/publish/rules/sentence.ts";
import { projectApi } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { ProductLine } from "../../ui/ProductLine.tsx";
import { Strong } from "../../ui/text.ts";
import { KEEP_PREVIOUS, useLookup } from "../../ui/useApi.ts";

type Props = { saying: RuleContent; place: RulePlace };

/** The rule being written, as a sentence, and what it matches. */
export function RulePreview({ saying: latest, place }: Props) {
  const [saying] = useDebouncedValue(latest, 120);
  const { data, error } = useLookup(projectApi.rules.try, { saying, place }, KEEP_PREVIOUS);
  if (!data) return <ErrorAlert error={error} />;
  const { sentence, products, onSale, variants, theirVariants, fitting, leavesNothing, first } = data;
  const some =
    variants < theirVariants
      ? `, in ${variants.toLocaleString("en")} of their ${counted(theirVariants, "variant")}`
      : "";
  return (
    <Stack gap={4}>
      <Strong>{sentence}</Strong>
      <Text size="sm" c={leavesNothing ? "red" : "dimmed"}>
        Matches {products.toLocaleString("en")} of {counted(onSale, "product")} on sale{some}.
        {fitting < products && ` Of those, ${fitting > 0 ? fitting.toLocaleString("en") : "none"} can be shown there.`}
        {leavesNothing && " This would leave nothing to show."}
      </Text>
      <SimpleGrid cols={3} spacing={6} verticalSpacing={4}>
        {first.map((product) => (
          <ProductLine key={product.id} product={product} />
        ))}
      </SimpleGrid>
    </Stack>
  );
}
