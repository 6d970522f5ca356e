import { Button, type ButtonProps, Group, type MantineSize, TextInput } from "@mantine/core";
import { IconWorld } from "@tabler/icons-react";
import { useState } from "react";
import { Form } from "./Form.tsx";

type Props = {
  label: string;
  submit: string;
  size?: MantineSize;
  variant?: ButtonProps["variant"];
  busy: boolean;
  initial?: string;
  onSubmit: (address: string) => void;
};

/** Asks for a shop's web address. */
export function AddressForm({ label, submit, size, variant, busy, initial = "", onSubmit }: Props) {
  const [address, setAddress] = useState(initial);
  return (
    <Form onSubmit={() => !busy && onSubmit(address.trim())}>
      <Group gap="xs" align="end" wrap="nowrap">
        <TextInput
          label={label}
          description="Shopify or WooCommerce. No key is needed."
          placeholder="shop.example.com"
          inputMode="url"
          spellCheck={false}
          required
          withAsterisk={false}
          leftSection={<IconWorld size={18} />}
          size={size}
          flex={1}
          value={address}
          onChange={({ target }) => setAddress(target.value)}
        />
        <Button type="submit" size={size} variant={variant} loading={busy} flex="none">
          {submit}
        </Button>
      </Group>
    </Form>
  );
}
