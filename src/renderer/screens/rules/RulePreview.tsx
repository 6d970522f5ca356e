import { Group, SimpleGrid, Stack, Text } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { RulePlace } from "../../../core/finder/rule.ts";
import type { RuleContent } from "../../../core/publish/rules/sentence.ts";
import { counted } from "../../../core/lib/text.ts";
import type { OpenProject } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { Thumbnail } from "../../ui/Thumbnail.tsx";

type Props = { project: OpenProject; saying: RuleContent; place: RulePlace };

/** The rule that she is writing, as a sentence, and what it matches. */
export function Matches({ project: { id, finder }, saying: latest, place }: Props) {
  const [saying] = useDebouncedValue(latest, 120);
  const { data, error } = useQuery({
    queryKey: ["rule trial", id, finder, saying, place],
    queryFn: () => answer(projectApi.rules.try.$post({ param: { id }, json: { finder, saying, place } })),
    placeholderData: keepPreviousData,
  });
  if (!data) return <Problem error={error} />;
  const { sentence, products, onSale, variants, theirVariants, fitting, leavesNothing, first } = data;
  const some =
    variants < theirVariants
      ? `, in ${variants.toLocaleString("en")} of their ${counted(theirVariants, "variant")}`
      : "";
  return (
    <Stack gap={4}>
      <Text size="sm" fw={600}>
        {sentence}
      </Text>
      <Text size="sm" c={leavesNothing ? "red" : "dimmed"}>
        Matches {products.toLocaleString("en")} of {counted(onSale, "product")} on sale{some}.
        {fitting < products && ` Of those, ${fitting > 0 ? fitting.toLocaleString("en") : "none"} can be shown there.`}
        {leavesNothing && " This would leave nothing to show."}
      </Text>
      <SimpleGrid cols={3} spacing={6} verticalSpacing={4}>
        {first.map((product) => (
          <Group key={product.id} gap={6} wrap="nowrap">
            <Thumbnail image={product.image} />
            <Text size="xs" truncate>
              {product.name}
            </Text>
          </Group>
        ))}
      </SimpleGrid>
    </Stack>
  );
}
