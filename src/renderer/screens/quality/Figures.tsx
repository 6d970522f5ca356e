import { Stack, Table, Text } from "@mantine/core";
import { figureTables } from "../../../core/analysis/verdict/figureTables.ts";
import type { Measures } from "../../../core/analysis/verdict/measure.ts";
import classes from "./quality.module.css";

export function Figures({ measures, top }: { measures: Measures; top: number }) {
  return (
    <Stack>
      {figureTables(measures, top).map(([head, ...body]) => (
        <Table key={head[0]} data={{ head, body }} layout="fixed" className={classes.figures} />
      ))}
      <Text size="sm" c="dimmed">
        MRR is the mean reciprocal rank of what a shopper liked: 1 for first place, ½ for second. Questions about the
        product itself, such as size and budget, are skipped for every method, because their answers would be read off
        the purchase.
      </Text>
    </Stack>
  );
}
