import { Stack, Text, UnstyledButton } from "@mantine/core";
import { IconChevronDown, IconChevronUp } from "@tabler/icons-react";
import { useMemo, useState } from "react";
import { explainer } from "../../../core/analysis/explain/explain.ts";
import { counted } from "../../../core/lib/text.ts";
import { FIRST_SHOWN } from "../../../walk/look.ts";
import { rank } from "../../../walk/rank.ts";
import { projectApi } from "../../ui/api.ts";
import { TextButton } from "../../ui/buttons.tsx";
import type { Editor } from "../../ui/editor.ts";
import { Heading, Hint } from "../../ui/text.ts";
import { Thumbnail } from "../../ui/Thumbnail.tsx";
import { useGet } from "../../ui/useApi.ts";
import classes from "./insight.module.css";
import { mainReason, Reasons } from "./Reasons.tsx";

const MORE = 10;

/** The products at the selected step, each of which opens to say why it is there. */
export function RankedProducts({ editor: { view, position } }: { editor: Editor }) {
  const { bundle } = view;
  const [count, setCount] = useState(FIRST_SHOWN);
  const [opened, setOpened] = useState<string>();
  const ranked = useMemo(() => rank(bundle, position, Infinity), [bundle, position]);
  const explain = useMemo(() => explainer(bundle, position), [bundle, position]);
  const notes = useGet(projectApi.insight.notes, {}).data;

  return (
    <Stack component="section" gap={4} aria-label="Products at this step">
      <Heading>Why these products</Heading>
      <Hint>
        {ranked.length > 0
          ? `Of ${counted(ranked.length, "product")} on offer here. Open one for its reasons.`
          : "Nothing is on offer here."}
      </Hint>
      <ol className={classes.list}>
        {ranked.slice(0, count).map((index, place) => {
          const product = bundle.products[index];
          const open = opened === product.id;
          const Chevron = open ? IconChevronUp : IconChevronDown;
          const explanation = {
            ...explain(index),
            method: view.settings.method,
            learned: view.shoppers > 0,
            isNew: notes?.unlearned.includes(product.id) ?? false,
          };
          return (
            <li key={product.id}>
              <UnstyledButton
                className={classes.row}
                aria-expanded={open}
                onClick={() => setOpened(open ? undefined : product.id)}
              >
                <Thumbnail image={product.image} size={42} />
                <span className={classes.grow}>
                  <Text span display="block" size="sm" fw={600} lh={1.3}>
                    {place + 1}. {product.name}
                  </Text>
                  <Text span display="block" size="xs" c="dimmed">
                    {mainReason(explanation)}
                  </Text>
                </span>
                <Chevron size={16} aria-hidden />
              </UnstyledButton>
              {open && <Reasons explanation={explanation} sentences={notes?.sentences} />}
            </li>
          );
        })}
      </ol>
      {count < ranked.length && <TextButton onClick={() => setCount(count + MORE)}>More products</TextButton>}
    </Stack>
  );
}
