import { Text } from "@mantine/core";
import type { ComponentProps, ReactNode } from "react";
import { Thumbnail } from "../../ui/Thumbnail.tsx";
import { ProofText } from "./ProofText.tsx";

type Props = ComponentProps<typeof ProofText> & {
  product: { name: string; image?: string | null };
  before?: ReactNode;
  children?: ReactNode;
};

export function ProductRow({ product: { name, image }, code, proof, before, children }: Props) {
  return (
    <li aria-label={name}>
      {before}
      <Thumbnail image={image} size={40} />
      <div style={{ flex: 1, minWidth: 0, overflowWrap: "anywhere" }}>
        <Text size="sm" fw={500} lineClamp={2}>
          {name}
        </Text>
        <ProofText code={code} proof={proof} />
      </div>
      {children}
    </li>
  );
}
