import { Combobox, Highlight, Text, TextInput, useCombobox } from "@mantine/core";
import { IconSearch } from "@tabler/icons-react";
import { useEffect, useMemo, useState } from "react";
import { counted } from "../../../core/lib/text.ts";
import type { Action } from "../../ui/action.ts";
import { hintOf } from "../../ui/ActionButton.tsx";
import { focusStep, SEARCH_ID } from "./focus.ts";
import classes from "./flowchart.module.css";
import { searchSteps } from "./search.ts";
import type { Frame } from "./useEditorState.ts";

const MOST_HITS = 12;

export function SearchBox({ frame, action }: { frame: Frame; action: Action }) {
  const [query, setQuery] = useState("");
  const combobox = useCombobox();
  const groups = useMemo(() => (query.trim() ? searchSteps(frame.tree, query) : []), [frame.tree, query]);
  // Enter takes the best hit.
  const { dropdownOpened, selectFirstOption } = combobox;
  useEffect(() => {
    if (dropdownOpened && groups.length > 0) selectFirstOption();
  }, [groups, dropdownOpened, selectFirstOption]);

  return (
    <Combobox
      store={combobox}
      width={440}
      position="bottom-start"
      shadow="md"
      onOptionSubmit={(id) => {
        frame.select(id);
        combobox.closeDropdown();
        focusStep();
      }}
    >
      <Combobox.Target withExpandedAttribute>
        <TextInput
          id={SEARCH_ID}
          className={classes.search}
          size="xs"
          aria-label={action.label}
          title={hintOf(action)}
          placeholder="Question, answer or product"
          leftSection={<IconSearch size={15} />}
          value={query}
          onChange={({ target: { value } }) => {
            setQuery(value);
            if (value.trim()) combobox.openDropdown();
            else combobox.closeDropdown();
          }}
          onFocus={({ target }) => {
            target.select();
            if (query.trim()) combobox.openDropdown();
          }}
          onBlur={() => combobox.closeDropdown()}
          onKeyDown={({ key }) => key === "Escape" && !combobox.dropdownOpened && focusStep()}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options aria-label="Steps found" mah="60vh" style={{ overflowY: "auto" }}>
          {groups.map(({ kind, hits }) => (
            <Combobox.Group
              key={kind}
              label={`${kind}, at ${counted(hits.length, "step")}${hits.length > MOST_HITS ? ". Add an answer to narrow it down" : ""}`}
            >
              {hits.slice(0, MOST_HITS).map(({ step, text, path }) => (
                <Combobox.Option key={step.id} value={step.id} className={classes.hit}>
                  <Highlight size="sm" truncate highlight={query.split(" ")}>
                    {text}
                  </Highlight>
                  <Text size="xs" c="dimmed" truncate>
                    {path}
                  </Text>
                </Combobox.Option>
              ))}
            </Combobox.Group>
          ))}
        </Combobox.Options>
        {groups.length === 0 && (
          <Text role="status" size="sm" c="dimmed" p="xs">
            No step has that. A product is found only where it is in the top three; Products lists them all.
          </Text>
        )}
      </Combobox.Dropdown>
    </Combobox>
  );
}
