import { Divider, Group, Stack } from "@mantine/core";
import { kilobytes } from "../../../core/lib/text.ts";
import { Card } from "../../ui/Card.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { Hint, Strong } from "../../ui/text.ts";
import type { useContents } from "./useExport.ts";

export function Contents({ query: { data, error, isPending } }: { query: ReturnType<typeof useContents> }) {
  return (
    <Card title="What is in it" note="Anyone can read these files. Sizes are as a shopper downloads them.">
      {(isPending || error) && <Pending doing="Working out what is in it" error={error} />}
      <Stack gap={8}>
        {data?.contents.map(({ name, detail, gzipped }) => (
          <div key={name}>
            <Group justify="space-between" wrap="nowrap" align="baseline">
              <Strong>{name}</Strong>
              <Hint flex="none">{kilobytes(Math.max(100, gzipped))}</Hint>
            </Group>
            <Hint>{detail}</Hint>
          </div>
        ))}
      </Stack>
      <Divider my="sm" />
      <Strong>Never in it</Strong>
      <Hint>Shoppers, orders, review text, costs, stock counts, sales counts and unpublished products.</Hint>
    </Card>
  );
}
