import { Alert, Button, Group, Paper, SegmentedControl, SimpleGrid, Stack, Switch, Text } from "@mantine/core";
import { IconArrowMerge, IconBan, IconPlus } from "@tabler/icons-react";
import { useState } from "react";
import { counted } from "../../../core/lib/text.ts";
import { OWN_TAG } from "../../../core/questions/needs/tagChoices.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { SearchInput } from "../../ui/SearchInput.tsx";
import { Hint, Note, Strong } from "../../ui/text.ts";
import { LostChoices } from "./LostChoices.tsx";
import { NoReviewText } from "./NoReviewText.tsx";
import { type EditedTag, TagDialog } from "./TagDialog.tsx";
import { TagTable } from "./TagTable.tsx";
import { type NeedsView, useSaveTagChoices, useNeeds } from "./useNeeds.ts";

export function NeedsPanel() {
  const { needs, error, reading } = useNeeds();
  if (needs) return needs.written > 0 ? <Tags needs={needs} /> : <NoReviewText />;
  return (
    <Stack align="flex-start">
      <ErrorAlert error={error} title="Your reviews were not read" />
      {needs === null && !reading.isIdle && !reading.isPending && (
        <Button variant="default" onClick={() => reading.mutate()}>
          Read my reviews
        </Button>
      )}
    </Stack>
  );
}

function Tags({ needs }: { needs: NeedsView }) {
  const choosing = useSaveTagChoices(needs.tags);
  const [search, setSearch] = useState("");
  const [showing, setShowing] = useState("used");
  const [ticked, setTicked] = useState<string[]>([]);
  const [editing, setEditing] = useState<EditedTag>();

  const used = needs.tags.filter(({ choice }) => !choice.banned);
  const banned = needs.tags.filter(({ choice }) => choice.banned);
  const wanted = search.trim().toLowerCase();
  const rows = (showing === "used" ? used : banned).filter(({ label, phrases }) =>
    [label, ...phrases].some((words) => words.toLowerCase().includes(wanted)),
  );
  const selected = used
    .filter(({ id }) => showing === "used" && ticked.includes(id))
    .toSorted((a, b) => b.count - a.count);
  const chooseForSelected = (tags: EditedTag["choice"][]) =>
    choosing.mutate({ tags }, { onSuccess: () => setTicked([]) });
  const addOwn = () =>
    setEditing({ label: "", found: [], merged: [], choice: { id: OWN_TAG + crypto.randomUUID(), name: "" } });

  return (
    <Stack gap="sm">
      <Note>
        Those that fit one of your finder’s questions join its answers. To ask them all, pick “What matters to you?”
        under a step’s “Other questions”. They come from{" "}
        {needs.read < needs.written && `a sample of ${needs.read.toLocaleString("en")} among `}
        {counted(needs.written, "written review")}. Ban any that a shopper could not know before buying.
      </Note>
      {!needs.english && (
        <Alert color="yellow" py="xs">
          These reviews are not in English, so Asktree cannot read their grammar. It lists single words that go with
          some products more than others. Ban those that are not needs, and add phrases of your own.
        </Alert>
      )}
      <LostChoices lost={needs.lost} onChoose={(tags) => choosing.mutate({ tags })} />
      <ErrorAlert error={choosing.error} />
      <Topics topics={needs.topics} onSwitch={(topics) => choosing.mutate({ topics })} />
      <Group gap="xs" pos="sticky" top={0} py={6} my={-6} bg="var(--ground)" style={{ zIndex: 2 }}>
        <SearchInput aria-label="Search needs" placeholder="Search" value={search} onChange={setSearch} />
        <SegmentedControl
          aria-label="Show"
          value={showing}
          onChange={setShowing}
          data={[
            { value: "used", label: `On offer (${used.length})` },
            { value: "banned", label: `Banned (${banned.length})` },
          ]}
        />
        <Button
          ml="auto"
          variant="default"
          leftSection={<IconArrowMerge size={16} />}
          disabled={selected.length < 2}
          onClick={() =>
            chooseForSelected(selected.slice(1).map(({ choice }) => ({ ...choice, into: selected[0].id })))
          }
        >
          {selected.length < 2 ? "Merge" : `Merge into “${selected[0].label}”`}
        </Button>
        <Button
          variant="default"
          leftSection={<IconBan size={16} />}
          disabled={selected.length === 0}
          onClick={() => chooseForSelected(selected.map(({ choice }) => ({ ...choice, banned: true })))}
        >
          Ban
        </Button>
        <Button variant="light" leftSection={<IconPlus size={16} />} onClick={addOwn}>
          Add your own
        </Button>
      </Group>
      {rows.length > 0 ? (
        <TagTable
          rows={rows}
          read={needs.read}
          ticked={ticked}
          onTick={setTicked}
          onEdit={setEditing}
          onChoose={(choice) => choosing.mutate({ tags: [choice] })}
        />
      ) : (
        <Text c="dimmed" ta="center" py="xl">
          {needs.tags.length === 0
            ? "No need comes up often enough in these reviews. More or longer reviews would help, or you can add your own."
            : wanted
              ? "Nothing here matches your search."
              : showing === "used"
                ? "You have banned every need."
                : "You have not banned any need."}
        </Text>
      )}
      {editing && (
        <TagDialog
          needs={used}
          tag={needs.tags.find(({ id }) => id === editing.choice.id) ?? editing}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Stack>
  );
}

function Topics({ topics, onSwitch }: { topics: NeedsView["topics"]; onSwitch: (on: boolean) => void }) {
  return (
    <Paper withBorder px="md" py="sm">
      <Switch
        label="Group needs into topics"
        description="Needs that the same shoppers mention share one box. There are fewer boxes, but each says less."
        checked={topics !== null}
        onChange={(event) => onSwitch(event.target.checked)}
      />
      {topics && topics.length > 0 && (
        <SimpleGrid component="ul" aria-label="Topics" cols={3} verticalSpacing="xs" p={0} mb={0} mt="sm">
          {topics.map(({ id, label, members, count }) => (
            <li key={id} style={{ listStyle: "none" }}>
              <Strong truncate title={label}>
                {label}
              </Strong>
              <Hint truncate title={members.join(", ")}>
                {counted(count, "review")}, {counted(members.length, "need")}
              </Hint>
            </li>
          ))}
        </SimpleGrid>
      )}
    </Paper>
  );
}
