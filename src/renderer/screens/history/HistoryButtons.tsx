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
  const action = (way: "undo" | "redo", verb: string, keys: string) => {
    const edit = SHOP_TABS.includes(tab) ? undefined : history?.[way];
    return { label: edit ? `${verb}: ${edit}` : verb, keys, run: edit ? () => travel.mutate({ way }) : undefined };
  };
  const [undo, redo] = [action("undo", "Undo", "mod+Z"), action("redo", "Redo", "mod+shift+Z")];
  useKeys([undo, redo, { ...redo, keys: "ctrl+Y" }]);
  return (
    <Group gap={0} wrap="nowrap">
      <ActionButton action={undo} Icon={IconArrowBackUp} />
      <ActionButton action={redo} Icon={IconArrowForwardUp} />
      <ErrorDialog error={travel.error} onClose={travel.reset} />
      <RetrainReview />
    </Group>
  );
}
