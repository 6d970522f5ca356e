import { Group } from "@mantine/core";
import { IconCheck, IconPlus } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { api, fetchJson } from "../../ui/api.ts";
import { RowButton } from "../../ui/buttons.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Hint } from "../../ui/text.ts";
import { BACKGROUND } from "../../ui/useApi.ts";
import { useAsyncAction } from "../../ui/useAsyncAction.ts";

export type WordSuggestions = { suggested: string[]; usedModel: boolean };

type Props = { found?: WordSuggestions; accepted?: string[]; onAccept: (word: string) => void };

/** Words of the catalog that seem to mean the answer. Accepting one gives its products a tick. */
export function SuggestedWords({ found, accepted = [], onAccept }: Props) {
  const words = [...new Set([...accepted, ...(found?.suggested ?? [])])];
  return (
    <>
      {words.length > 0 && (
        <Group gap={4} role="group" aria-label="Suggested words">
          <Hint mr={2}>Do these mean it too?</Hint>
          {words.map((word) => {
            const isAccepted = accepted.includes(word);
            const Icon = isAccepted ? IconCheck : IconPlus;
            return (
              <RowButton
                key={word}
                variant={isAccepted ? "filled" : "light"}
                aria-pressed={isAccepted}
                leftSection={<Icon size={12} />}
                onClick={() => onAccept(word)}
              >
                {word}
              </RowButton>
            );
          })}
        </Group>
      )}
      {found?.usedModel === false && <FetchModel />}
    </>
  );
}

function FetchModel() {
  const { data } = useQuery({ queryKey: ["model"], queryFn: () => fetchJson(api.model.$get()), ...BACKGROUND });
  const fetching = useAsyncAction(() => fetchJson(api.model.$post({ json: {} })));
  if (!data || data.ready) return null;
  return (
    <>
      <Group gap="xs" wrap="nowrap" justify="space-between">
        <Hint>
          A small language model suggests more words. It runs on this computer, and nothing of yours leaves it.
        </Hint>
        <RowButton variant="default" flex="none" loading={fetching.isPending} onClick={() => fetching.mutate()}>
          Download it ({data.megabytes} MB)
        </RowButton>
      </Group>
      <ErrorAlert error={fetching.error} />
    </>
  );
}
