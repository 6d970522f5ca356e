import { Group, Loader, Text } from "@mantine/core";
import { useMutationState } from "@tanstack/react-query";
import { topText } from "../../../core/analysis/verdict/verdict.ts";
import { useGet } from "../../ui/useApi.ts";
import { useHistory } from "../history/useHistory.ts";
import { STEP_ACTION_KEY, shapeApi, SLOW_QUERY } from "./useFlowchartEdit.ts";

/** What the last edit did to the finder's quality and size, or why it was refused. */
export function EditEffect() {
  const edit = useHistory().data?.undo;
  const { data, error, isFetching } = useGet(shapeApi.effect, {}, { ...SLOW_QUERY, enabled: edit !== undefined });
  const last = useMutationState({
    select: ({ options, state }) => (options.mutationKey?.[0] === STEP_ACTION_KEY[0] ? state.error : null),
  }).at(-1);
  const problem = last ?? error;
  if (problem)
    return (
      <Text size="xs" c="red" role="alert" px="sm" py={6}>
        {problem.message}
      </Text>
    );
  if (edit === undefined) return null;

  const { now, before } = data ?? {};
  return (
    <Group
      gap="xs"
      wrap="nowrap"
      px="sm"
      py={6}
      role="status"
      aria-label="Effect of your last edit"
      aria-busy={isFetching}
    >
      <Text size="xs" fw={600} flex="none">
        {edit}:
      </Text>
      {isFetching || !data || !now ? (
        <Loader size={12} />
      ) : (
        <Text size="xs" title={`Tried on ${now.tested} past shoppers, with the rankings learned again without them.`}>
          {now.hits !== undefined && before?.hits !== undefined && (
            <>
              <Gain share={now.hits - before.hits} /> of 100 shoppers find their product {topText(data.top)} ·{" "}
            </>
          )}
          <Change from={before?.questions} to={now.questions} digits={0} /> questions in all
          {now.asked !== undefined && (
            <>
              , <Change from={before?.asked} to={now.asked} digits={1} /> for each shopper
            </>
          )}
        </Text>
      )}
    </Group>
  );
}

/** Only the difference: these shoppers helped to choose the questions, so the level is the verdict's to give. */
function Gain({ share }: { share: number }) {
  const size = Math.abs(100 * share).toFixed(1);
  if (Number(size) === 0) return <b>As many</b>;
  return (
    <Text span inherit fw={700} c={share > 0 ? "green" : "red"}>
      {size} {share > 0 ? "more" : "fewer"}
    </Text>
  );
}

type ChangeProps = { from: number | undefined; to: number; digits: number };

function Change({ from, to, digits }: ChangeProps) {
  const [was, is] = [from?.toFixed(digits), to.toFixed(digits)];
  if (from === undefined || was === is) return <b>{is}</b>;
  return (
    <Text span inherit fw={700}>
      {was} → {is}
    </Text>
  );
}
