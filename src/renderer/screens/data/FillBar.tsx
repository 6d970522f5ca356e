import { Autocomplete, Button, Group, NativeSelect, Text } from "@mantine/core";
import { useState } from "react";
import { counted } from "../../../core/lib/text.ts";
import { MAX_NAME } from "../../../core/shop/edits/edit.ts";
import type { AttributeView } from "../../../main/usecases/dataOverview.ts";
import { projectApi } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Form } from "../../ui/Form.tsx";
import { Strong } from "../../ui/text.ts";
import { usePost } from "../../ui/useApi.ts";
import classes from "./data.module.css";
import type { RowSelection } from "./useRowSelection.ts";

type Props = { attributes: AttributeView[]; filling: string | undefined; selection: RowSelection };

export function FillBar({ attributes, filling, selection }: Props) {
  const editing = usePost(projectApi.data.edit);
  const [chosen, setChosen] = useState(filling);
  const [typed, setTyped] = useState("");
  const { column, name, type, spread } =
    attributes.find((each) => each.column === chosen) ??
    attributes.find(({ origin }) => origin === "own") ??
    attributes[0];
  const known = type === "yes-no" ? ["Yes", "No"] : type === "number" ? [] : spread.map(({ label }) => label);
  const fill = (value: string | null) =>
    editing.mutate(
      { owner: "products", column, change: { kind: "fill", ids: [...selection.ids], value } },
      { onSuccess: selection.clear },
    );

  if (selection.ids.size === 0) {
    return (
      <Text className={classes.fillBar} size="sm" c="dimmed" lh="36px">
        Tick products to fill in {chosen ? name : "an attribute"} for all of them at once.
      </Text>
    );
  }
  return (
    <Form className={classes.fillBar} data-active onSubmit={() => fill(typed.trim())}>
      <Group gap="xs">
        <Strong>
          For {counted(selection.ids.size, "product")}, {type === "list" ? "add to" : "set"}
        </Strong>
        <NativeSelect
          aria-label="Attribute to fill in"
          w={170}
          value={column}
          data={attributes.map((each) => ({ value: each.column, label: each.name }))}
          onChange={(event) => setChosen(event.target.value)}
        />
        <Autocomplete
          aria-label="Value"
          placeholder="Value"
          w={170}
          maxLength={MAX_NAME}
          limit={30}
          data={known}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" disabled={!typed.trim()} loading={editing.isPending}>
          Fill in
        </Button>
        <Button variant="default" onClick={() => fill("")}>
          Does not apply
        </Button>
        <Button variant="default" onClick={() => fill(null)}>
          Remove my values
        </Button>
        <Button variant="subtle" ml="auto" onClick={selection.clear}>
          Untick all
        </Button>
      </Group>
      <ErrorAlert error={editing.error} />
    </Form>
  );
}
