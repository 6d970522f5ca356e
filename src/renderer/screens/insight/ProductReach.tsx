import { Alert, Badge, Stack, Text, UnstyledButton } from "@mantine/core";
import { useState } from "react";
import type { Obstacle, ProductPath, Reach } from "../../../core/analysis/explain/reach.ts";
import { counted, ordinal } from "../../../core/lib/text.ts";
import { FIRST_SHOWN } from "../../../walk/look.ts";
import { projectApi } from "../../ui/api.ts";
import { TextButton } from "../../ui/buttons.tsx";
import type { Editor } from "../../ui/editor.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { BusyNote } from "../../ui/Pending.tsx";
import { Hint } from "../../ui/text.ts";
import { useGet } from "../../ui/useApi.ts";
import classes from "./insight.module.css";

const FIRST_WAYS = 5;

const OBSTACLES = {
  draft: "It is a draft in your catalog.",
  hidden: "It is hidden in your catalog.",
  archived: "It is archived in your catalog.",
  gone: "Your latest catalog no longer lists it.",
  "sold out": "It is sold out.",
  outside: "It is outside the part of the catalog that this finder covers.",
  new: "It was imported after the finder learned, so it starts last and no answer lifts it. Learn again to give it a place.",
};

/** The paths that lead to one product, or why none does. */
export function ProductReach({ editor: { goTo, open }, product }: { editor: Editor; product: string }) {
  const [all, setAll] = useState(false);
  // Only an edit changes it, and old paths may not fit the finder as it is then.
  const { data, error, isFetching } = useGet(projectApi.insight.reach, { product }, { staleTime: Infinity });
  if (error) return <ErrorAlert error={error} />;
  if (!data || isFetching) return <BusyNote>Trying the answers</BusyNote>;

  const { obstacles, ways, found, nearest, exhaustive } = data;
  const listed = nearest ? [nearest] : ways.slice(0, all ? undefined : FIRST_WAYS);
  const preview = ({ replies }: ProductPath) => {
    goTo(replies);
    open("preview");
  };
  return (
    <Stack gap="xs">
      <Alert color={found > 0 ? "pine" : "yellow"} p="xs" role="status" title={verdictOn(data)}>
        <Stack gap={4}>
          {obstacles.map((obstacle, index) => (
            <span key={index}>{obstacleText(obstacle)}</span>
          ))}
          {nearest && (
            <span>Other products outrank it. Its best place is {ordinal(nearest.place)}, with the answers below.</span>
          )}
          {found > 0 && <span>Choose a path to see it in the preview.</span>}
        </Stack>
      </Alert>
      {listed.length > 0 && (
        <ul className={classes.list} aria-label="Paths">
          {listed.map((way, index) => (
            <li key={index}>
              <UnstyledButton className={classes.way} onClick={() => preview(way)}>
                <Badge component="span" flex="none" miw={46} px={6}>
                  {ordinal(way.place)}
                </Badge>
                <span className={classes.grow}>
                  {way.told.length === 0 && (
                    <Text span size="xs">
                      With no question asked
                    </Text>
                  )}
                  {way.told.map((turn, at) => (
                    <Text key={at} span display="block" size="xs">
                      <Text span inherit c="dimmed">
                        {turn.question}
                      </Text>{" "}
                      <b>{turn.answer}</b>
                    </Text>
                  ))}
                </span>
              </UnstyledButton>
            </li>
          ))}
        </ul>
      )}
      {ways.length > FIRST_WAYS && (
        <TextButton onClick={() => setAll(!all)}>
          {all ? "Fewer paths" : `${found > ways.length ? "Show" : "All"} ${ways.length} paths`}
        </TextButton>
      )}
      {listed.length > 0 && (
        <Hint>
          {exhaustive
            ? "Every combination of answers was tried."
            : "There are too many combinations of answers to try them all. The most promising were tried, so there may be other paths, or better ones."}{" "}
          {found > 0 && "Paths through “Not sure” are left out where there is a plainer one."}
        </Hint>
      )}
    </Stack>
  );
}

function verdictOn({ found, nearest, exhaustive }: Reach): string {
  if (found > 0) return `In the first ${FIRST_SHOWN} on ${exhaustive ? "" : "at least "}${counted(found, "path")}`;
  if (!nearest) return exhaustive ? "Never shown" : "No path found";
  return exhaustive ? `Never in the first ${FIRST_SHOWN}` : `Not in the first ${FIRST_SHOWN} on any path tried`;
}

function obstacleText(obstacle: Obstacle): string {
  if (obstacle.kind === "rule") return `Your rule holds it back: “${obstacle.sentence}”.`;
  if (obstacle.kind === "filter")
    return `No answer to “${obstacle.question}” fits it, so only shoppers who say “Not sure” there can see it.`;
  return OBSTACLES[obstacle.kind];
}
