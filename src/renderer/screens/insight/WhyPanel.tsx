import { Alert, Divider, Stack, Text } from "@mantine/core";
import { IconAlertTriangle } from "@tabler/icons-react";
import { counted, percent } from "../../../core/lib/text.ts";
import type { Editor } from "../../ui/editor.ts";
import { AttributeWeights } from "./AttributeWeights.tsx";
import { RankedProducts } from "./RankedProducts.tsx";
import { restsOnFew, shoppersAt } from "./restsOnFew.ts";

export function WhyPanel({ editor }: { editor: Editor }) {
  return (
    <Stack>
      <Support editor={editor} />
      <RankedProducts editor={editor} />
      <Divider />
      <AttributeWeights editor={editor} />
    </Stack>
  );
}

/** How many shoppers the step rests on. */
function Support({ editor: { view, step } }: { editor: Editor }) {
  const all = counted(view.shoppers, "shopper");
  const here = shoppersAt(view, step);
  if (view.shoppers === 0)
    return (
      <Warning>
        No shoppers yet. Until you import orders or reviews, only the answers and your rules decide what is shown.
      </Warning>
    );
  if (step.share === 0) {
    return (
      <Text size="sm">
        Your data does not say how many shoppers come this way. The ranking rests on all <b>{all}</b>.
      </Text>
    );
  }
  const some = here === view.shoppers ? all : `about ${counted(here, "shopper")}`;
  if (restsOnFew(view, step))
    return <Warning>{`Few shoppers: this step rests on ${some}, so what it shows may be chance.`}</Warning>;
  return (
    <Text size="sm">
      This step rests on <b>{some}</b>
      {here < view.shoppers && `, ${percent(step.share)} of yours`}.
    </Text>
  );
}

function Warning({ children }: { children: string }) {
  return (
    <Alert color="yellow" icon={<IconAlertTriangle size={18} />} p="xs" role="note">
      {children}
    </Alert>
  );
}
