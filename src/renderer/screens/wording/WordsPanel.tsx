import { Accordion, Anchor, Group, SegmentedControl, Stack, Text } from "@mantine/core";
import { useState } from "react";
import { locationKey } from "../../../core/finder/textLocation.ts";
import type { Line } from "../../../core/publish/wording/finderTexts.ts";
import { projectApi } from "../../ui/api.ts";
import type { Editor } from "../../ui/editor.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { useProject } from "../../ui/project.ts";
import { routeTo } from "../../ui/route.ts";
import { Heading, Hint, Note, Strong } from "../../ui/text.ts";
import { useGet } from "../../ui/useApi.ts";
import { NotesButton } from "./AnswerNotes.tsx";
import { LineText } from "./LineText.tsx";
import { PictureButton } from "./PictureButton.tsx";

type Screen = { everywhere: Line[]; here: Line[]; uses: number };

export function WordsPanel({ editor: { step, position } }: { editor: Editor }) {
  const { id } = useProject();
  const { data, error } = useGet(projectApi.wording.step, { step: step.id });
  if (!data) return <ErrorAlert error={error} />;
  const [first, ...others] = data.languages;
  const [screen, ...fallbacks] = data.screens;
  const arrived = position.turns.slice(0, step.typical.length);
  const again = arrived.some((turn) => turn.screen.question === screen?.question);

  return (
    <Stack>
      {screen ? (
        <ScreenWords key={screen.question} screen={screen} language={first} again={again} />
      ) : (
        <Note>The questions end here, so there is nothing to word.</Note>
      )}
      {fallbacks.length > 0 && (
        <div>
          <Heading mb={6}>Asked after “Not sure”</Heading>
          <Accordion variant="contained" keepMounted={false}>
            {fallbacks.map((fallback) => (
              <Accordion.Item key={fallback.question} value={String(fallback.question)}>
                <Accordion.Control>
                  <Text span size="sm" display="block">
                    {fallback.here[0].text}
                  </Text>
                  {fallback.everywhere[0].unworded && !fallback.here[0].own && (
                    <Text span size="xs" c="yellow" display="block">
                      Worded by Asktree
                    </Text>
                  )}
                </Accordion.Control>
                <Accordion.Panel>
                  <ScreenWords screen={fallback} language={first} />
                </Accordion.Panel>
              </Accordion.Item>
            ))}
          </Accordion>
        </div>
      )}
      <Hint>
        Saved as you go, and kept when Asktree learns again.{" "}
        <Anchor inherit underline="always" href={routeTo("projects", id, "wording")}>
          {others.length > 0 ? "All wording and translations" : "All wording, and other languages"}
        </Anchor>
      </Hint>
    </Stack>
  );
}

type ScreenWordsProps = { screen: Screen; language: string; again?: boolean };

/** `again` says that the question was asked earlier on this path, so the widget words it as a follow-up. */
function ScreenWords({ screen: { everywhere, here, uses }, language, again }: ScreenWordsProps) {
  const apart = here.some(({ own, picture }) => own ?? picture);
  const [scope, setScope] = useState(apart || again ? "here" : "everywhere");
  const lines = scope === "here" ? here : everywhere;
  const noteOn = (place: number) => {
    const { own } = here[place];
    if (own) return scope === "everywhere" && `This step says “${own}” in its place.`;
    return (
      again &&
      place === 0 &&
      "It is asked a second time here, so shoppers read “And any of these?” until this step has words of its own."
    );
  };
  const field = (place: number) => ({ line: lines[place], lang: language, note: noteOn(place) });

  return (
    <Stack gap="sm">
      {(uses > 1 || apart || scope === "here") && (
        <SegmentedControl
          aria-label="Where these words are used"
          fullWidth
          size="xs"
          value={scope}
          onChange={setScope}
          data={[
            { value: "everywhere", label: uses > 1 ? `Everywhere (${uses} steps)` : "Wherever it is asked" },
            { value: "here", label: "At this step only" },
          ]}
        />
      )}
      <Stack key={scope} gap="sm">
        <LineText label="Question" {...field(0)} />
        <LineText label="Help text" {...field(1)} />
        <Stack gap={6}>
          <Strong>Answers</Strong>
          {lines.map(
            (line, place) =>
              line.spot.part === "answer" && (
                <Group key={locationKey(line.spot)} gap={6} wrap="nowrap" align="flex-start">
                  <LineText aria-label={`Answer: ${everywhere[place].original}`} {...field(place)} />
                  <NotesButton line={everywhere[place]} lang={language} />
                  <PictureButton line={line} inherited={everywhere[place].picture} />
                </Group>
              ),
          )}
        </Stack>
      </Stack>
    </Stack>
  );
}
