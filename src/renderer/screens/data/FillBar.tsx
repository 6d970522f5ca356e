import { Autocomplete, Button, Group, NativeSelect, Text } from "@mantine/core";
import { useState } from "react";
import { MAX_NAME } from "../../../core/shop/edits/edit.ts";
import { counted } from "../../../core/lib/text.ts";
import type { AttributeView } from "../../../main/usecases/dataOverview.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import classes from "./data.module.css";
import { useEditing } from "./useData.ts";
import type { Picks } from "./useSelection.ts";

export function FillBar({
  id,
  attributes,
  filling,
  picks,
}: {
  id: string;
  attributes: AttributeView[];
  filling: string | undefined;
  picks: Picks;
}) {
  const editing = useEditing(id);
  const [chosen, setChosen] = useState(filling);
  const [typed, setTyped] = useState("");
  const { column, name, type, spread } =
    attributes.find((each) => each.column === chosen) ??
    attributes.find(({ origin }) => origin === "own") ??
    attributes[0];
  const known = type === "yes-no" ? ["Yes", "No"] : type === "number" ? [] : spread.map(({ label }) => label);
  const fill = (value: string | null) =>
    editing.mutate(
      { owner: "products", column, change: { kind: "fill", ids: [...picks.ids], value } },
      { onSuccess: picks.clear },
    );

  if (picks.ids.size === 0) {
    return (
      <Text className={classes.fillBar} size="sm" c="dimmed" lh="36px">
        Tick products to fill in {chosen ? name : "an attribute"} for all of them at once.
      </Text>
    );
  }
  return (
    <form
      className={classes.fillBar}
      data-active
      onSubmit={(event) => {
        event.preventDefault();
        fill(typed.trim());
      }}
    >
      <Group gap="xs">
        <Text size="sm" fw={600}>
          For {counted(picks.ids.size, "product")}, {type === "list" ? "add to" : "set"}
        </Text>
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
        <Button variant="subtle" ml="auto" onClick={picks.clear}>
          Untick all
        </Button>
      </Group>
      <Problem error={editing.error} />
    </form>
  );
}
