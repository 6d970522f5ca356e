import { Alert, Button, FileButton, Group, NativeSelect, SegmentedControl } from "@mantine/core";
import { IconDownload, IconTable, IconUpload } from "@tabler/icons-react";
import { useDeferredValue, useRef, useState } from "react";
import { counted, listed, searchKey } from "../../../core/lib/text.ts";
import { GRID_VIEWS, gridColumns, gridRows, type GridView } from "../../../core/publish/matchGrid.ts";
import type { QuestionList } from "../../../core/publish/questionList.ts";
import { fetchJson, projectApi } from "../../ui/api.ts";
import { ScreenLink } from "../../ui/buttons.tsx";
import { EmptyState } from "../../ui/EmptyState.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { useProject } from "../../ui/project.ts";
import { routeTo, useRoute } from "../../ui/route.ts";
import { SearchInput } from "../../ui/SearchInput.tsx";
import { useAsyncAction } from "../../ui/useAsyncAction.ts";
import { EDIT_QUEUE } from "../history/useHistory.ts";
import classes from "./grid.module.css";
import { MatchGrid } from "./MatchGrid.tsx";
import { useQuestionList } from "./useQuestions.ts";

const VIEWS: GridView[] = ["all", "nothing", "unsure", "new"];

export function GridScreen() {
  const { data, error } = useQuestionList();
  if (!data) return <Pending screen doing="Loading the matches" error={error} />;
  if (data.questions.some(({ must }) => must !== undefined)) return <Matches list={data} />;
  return (
    <EmptyState
      Icon={IconTable}
      title="No question is matched to your products yet"
      text="Add an advice question or a must-have, and this grid shows which products suit each of its answers."
    >
      <ScreenLink to={["questions"]}>Go to the questions</ScreenLink>
    </EmptyState>
  );
}

/** The address holds the question and the view: `#/projects/ID/grid/QUESTION/VIEW`. */
function Matches({ list }: { list: QuestionList }) {
  const { id, finder } = useProject();
  const [wantedQuestion, wantedView] = useRoute().slice(3);
  const [typed, setTyped] = useState("");
  const search = searchKey(useDeferredValue(typed));
  const forget = useRef<() => void>(null);
  const taking = useAsyncAction(
    (file: File) => fetchJson(projectApi.questions.sheet.$post({ param: { id }, form: { finder, file } })),
    { scope: EDIT_QUEUE, onSettled: () => forget.current?.() },
  );

  const questions = list.questions.filter(({ must }) => must !== undefined);
  const question = questions.find((each) => each.id === wantedQuestion)?.id ?? "";
  const view = VIEWS.find((each) => each === wantedView) ?? "all";
  const columns = gridColumns(list).filter((column) => !question || column.question === question);
  const views = gridRows(list, columns);
  const rows = search ? views[view].filter((row) => searchKey(list.products[row].name).includes(search)) : views[view];
  const show = (...parts: string[]) => location.replace(routeTo("projects", id, "grid", ...parts));
  const taken = taking.data;

  return (
    <div className={classes.screen}>
      <Group gap="xs">
        <SegmentedControl
          size="xs"
          aria-label="Which products"
          data={VIEWS.map((value) => ({ value, label: `${GRID_VIEWS[value]} (${views[value].length})` }))}
          value={view}
          onChange={(next) => show(question, next)}
        />
        <NativeSelect
          size="xs"
          maw={240}
          aria-label="Which question"
          data={[
            { value: "", label: "All questions" },
            ...questions.map((each) => ({ value: each.id, label: each.text.text })),
          ]}
          value={question}
          onChange={({ target }) => show(target.value, view)}
        />
        <SearchInput
          size="xs"
          flex="1 1 100px"
          maw={240}
          placeholder="Find a product"
          value={typed}
          onChange={setTyped}
        />
        <Button
          component="a"
          size="xs"
          ml="auto"
          variant="default"
          leftSection={<IconDownload size={15} />}
          href={`/api${projectApi.questions.sheet.$path({ param: { id }, query: { finder } })}`}
          download={`${finder} matches.csv`}
        >
          Download CSV
        </Button>
        <FileButton accept=".csv,.tsv,.txt,.xlsx" resetRef={forget} onChange={(file) => file && taking.mutate(file)}>
          {(button) => (
            <Button
              {...button}
              size="xs"
              variant="default"
              leftSection={<IconUpload size={15} />}
              loading={taking.isPending}
            >
              Import CSV
            </Button>
          )}
        </FileButton>
      </Group>
      <ErrorAlert error={taking.error} />
      {taken && (
        <Alert py={6} color="gray" withCloseButton closeButtonLabel="Close" onClose={taking.reset}>
          The file changed {counted(taken.changed, "cell")}.
          {taken.unknownColumns.length > 0 && ` These columns name no answer: ${listed(taken.unknownColumns)}.`}
          {taken.unknownProducts.length > 0 &&
            ` These products are not in the finder: ${listed(taken.unknownProducts)}.`}
        </Alert>
      )}
      <MatchGrid
        key={JSON.stringify([
          question,
          view,
          search,
          columns.length,
          list.products.length,
          taking.submittedAt,
          taking.status,
        ])}
        list={list}
        columns={columns}
        rows={rows}
      />
    </div>
  );
}
