import { Autocomplete, Button, Checkbox, Group, Pill, Progress, Stack, Text } from "@mantine/core";
import { useState } from "react";
import { keyOf } from "../../../core/lib/text.ts";
import type { Change } from "../../../core/shop/edits/change.ts";
import { MAX_NAME } from "../../../core/shop/edits/edit.ts";
import type { AttributeView } from "../../../main/usecases/dataOverview.ts";
import { SearchInput } from "../../ui/SearchInput.tsx";
import { Note } from "../../ui/text.ts";
import classes from "./data.module.css";

const FEW = 12;

/** An attribute's values with their counts. Ticked ones can be merged, or one renamed. */
export function ValueList({ attribute, apply }: { attribute: AttributeView; apply: (change: Change) => void }) {
  const { spread, distinct, type, merges } = attribute;
  const [search, setSearch] = useState("");
  const [ticks, setTicks] = useState<string[]>([]);
  const [typed, setTyped] = useState<string>();
  const ticked = spread.map(({ label }) => label).filter((label) => ticks.includes(label));
  const into = typed ?? ticked.at(0) ?? "";
  const mergeable = type === "category" || type === "list";
  const most = Math.max(...spread.map(({ count }) => count));

  function merge() {
    apply({ kind: "merge", groups: [{ values: ticked, into: into.trim() }] });
    setTicks([]);
    setTyped(undefined);
  }

  return (
    <Stack gap={8}>
      {merges.length > 0 && (
        <Pill.Group role="group" aria-label="Merged values">
          {merges.map(({ from, into: target }) => (
            <Pill
              key={from}
              withRemoveButton
              removeButtonProps={{ "aria-label": `Part ${from} from ${target}`, "aria-hidden": false, tabIndex: 0 }}
              onRemove={() => apply({ kind: "unmerge", value: from })}
            >
              {from} → {target}
            </Pill>
          ))}
        </Pill.Group>
      )}
      {mergeable && spread.length > 0 && (
        <Group justify="space-between" wrap="nowrap">
          <Note>Tick values to merge or rename.</Note>
          {spread.length > FEW && (
            <SearchInput size="xs" placeholder="Find a value" value={search} onChange={setSearch} />
          )}
        </Group>
      )}
      {spread
        .filter(({ label }) => keyOf(label).includes(keyOf(search)))
        .map(({ label, count }) => (
          <div key={label} className={classes.value}>
            {mergeable ? (
              <Checkbox
                label={label}
                checked={ticks.includes(label)}
                onChange={(event) =>
                  setTicks(event.target.checked ? [...ticks, label] : ticks.filter((tick) => tick !== label))
                }
              />
            ) : (
              <Text size="sm">{label}</Text>
            )}
            <Progress value={(100 * count) / most} color="pine.4" aria-hidden />
            <Note ta="right">{count.toLocaleString("en")}</Note>
          </div>
        ))}
      {distinct > spread.length && (
        <Note>
          These are the {spread.length} commonest of {distinct.toLocaleString("en")} values.
        </Note>
      )}
      {ticked.length > 0 && (
        <Group className={classes.mergeBar} align="flex-end" gap="xs">
          <Autocomplete
            flex={1}
            label={ticked.length > 1 ? `Call these ${ticked.length}` : "Call it"}
            maxLength={MAX_NAME}
            data={ticked}
            value={into}
            onChange={setTyped}
          />
          <Button disabled={!into.trim()} onClick={merge}>
            {ticked.length > 1 ? "Merge" : "Rename"}
          </Button>
        </Group>
      )}
    </Stack>
  );
}
