import { TextInput, type TextInputProps } from "@mantine/core";
import { IconSearch } from "@tabler/icons-react";
import type { Ref } from "react";

type Props = Omit<TextInputProps, "onChange"> & { ref?: Ref<HTMLInputElement>; onChange: (text: string) => void };

/** Without a label, it is named by its placeholder. */
export function SearchInput({ onChange, ...input }: Props) {
  return (
    <TextInput
      aria-label={input.label ? undefined : input.placeholder}
      leftSection={<IconSearch size={16} />}
      onChange={({ target }) => onChange(target.value)}
      {...input}
    />
  );
}
