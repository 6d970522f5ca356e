import { Combobox, Highlight, Text, TextInput, useCombobox } from "@mantine/core";
import { IconSearch } from "@tabler/icons-react";
import { useEffect, useMemo, useState } from "react";
import { counted, searchKey } from "../../../core/lib/text.ts";
import { type OutlineStep, viaText } from "../../../core/publish/outline.ts";
import { hintOf } from "../../ui/ActionButton.tsx";
import type { UserAction } from "../../ui/keys.ts";
import { type StepTree, trailTo } from "../../ui/stepTree.ts";
import { Hint } from "../../ui/text.ts";
import classes from "./flowchart.module.css";
import { focusStep, SEARCH_ID } from "./focus.ts";
import type { EditorState } from "./useEditorState.ts";

const MOST_HITS = 12;

export function SearchBox({ editor, action }: { editor: EditorState; action: UserAction }) {
  const [query, setQuery] = useState("");
  const combobox = useCombobox();
  const groups = useMemo(() => (query.trim() ? searchSteps(editor.tree, query) : []), [editor.tree, query]);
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
        editor.select(id);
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
                  <Hint truncate>{path}</Hint>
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

type Hit = { step: OutlineStep; text: string; path: string };

const KINDS: Record<string, (step: OutlineStep) => string[]> = {
  Questions: ({ question, fallbacks }) => (question ? [question.text, ...fallbacks] : []),
  // An answer is found at the step that it leads to; one with no branch of its own, where it is asked.
  Answers: ({ via, question, branches }) => [
    ...via,
    ...(question?.answers.filter((answer) => !branches.some((branch) => branch.via.includes(answer))) ?? []),
  ],
  Products: ({ products }) => products.map(({ name }) => name),
};

/** Each kind's hits, the busiest step first. Some of the words may name the path: "gravel budget". */
function searchSteps(tree: StepTree, query: string): { kind: string; hits: Hit[] }[] {
  const words = searchKey(query).split(" ").filter(Boolean);
  const steps = [...tree.steps.values()]
    .toSorted((a, b) => b.share - a.share)
    .map((step) => ({ step, path: trailTo(tree, step).map(viaText).join(" › ") }));
  return Object.entries(KINDS).flatMap(([kind, textsOf]) => {
    const hits = steps.flatMap(({ step, path }) => {
      const text = textsOf(step).find((each) => {
        const own = searchKey(each);
        const missing = words.filter((word) => !own.includes(word));
        return missing.length < words.length && missing.every((word) => searchKey(path).includes(word));
      });
      return text === undefined ? [] : [{ step, text, path }];
    });
    return hits.length > 0 ? [{ kind, hits }] : [];
  });
}
