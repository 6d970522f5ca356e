import { Group } from "@mantine/core";
import { IconArrowBackUp, IconArrowForwardUp } from "@tabler/icons-react";
import { ActionButton } from "../../ui/ActionButton.tsx";
import { projectApi } from "../../ui/api.ts";
import { ErrorDialog } from "../../ui/ErrorAlert.tsx";
import { useKeys } from "../../ui/keys.ts";
import { useRoute } from "../../ui/route.ts";
import { usePost } from "../../ui/useApi.ts";
import { RetrainReview } from "./RetrainReview.tsx";
import { EDIT_QUEUE, useHistory } from "./useHistory.ts";

/** These change the shop's data, not the finder, where Undo would take back something that is not on screen. */
const SHOP_TABS = ["data", "needs", "sizes", "cases"];

/** Undo and redo, with their keys. */
export function HistoryButtons() {
  const history = useHistory().data;
  const [, , tab = ""] = useRoute();
  const travel = usePost(projectApi.history, { scope: EDIT_QUEUE, repeatable: true });
  const applies = !SHOP_TABS.includes(tab);
  const action = (way: "undo" | "redo", verb: string, keys: string) => {
    const edit = applies ? history?.[way] : undefined;
    const run = applies ? () => travel.mutate({ way }) : undefined;
    return {
      key: { label: verb, keys, run },
      button: edit ? { label: `${verb}: ${edit}`, keys, run } : { label: verb, keys },
    };
  };
  const [undo, redo] = [action("undo", "Undo", "mod+Z"), action("redo", "Redo", "mod+shift+Z")];
  // A key may come before the history shows the last edit, so the server decides whether there is anything to do.
  useKeys([undo.key, redo.key, { ...redo.key, keys: "ctrl+Y" }]);
  return (
    <Group gap={0} wrap="nowrap">
      <ActionButton action={undo.button} Icon={IconArrowBackUp} />
      <ActionButton action={redo.button} Icon={IconArrowForwardUp} />
      <ErrorDialog error={travel.error} onClose={travel.reset} />
      <RetrainReview />
    </Group>
  );
}
