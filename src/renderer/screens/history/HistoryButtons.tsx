import { Group } from "@mantine/core";
import { IconArrowBackUp, IconArrowForwardUp } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import type { OpenProject } from "../../ui/openProject.ts";
import { ActionButton } from "../../ui/ActionButton.tsx";
import { answer, projectApi } from "../../ui/api.ts";
import { useKeys } from "../../ui/keys.ts";
import { Mishap } from "../../ui/ErrorDialog.tsx";
import { useRoute } from "../../ui/route.ts";
import { RetrainReview } from "./RetrainReview.tsx";
import { useHistory, IN_TURN } from "./useHistory.ts";

/** These change the shop's data, not the finder, where Undo would take back something that she cannot see. */
const OF_THE_SHOP = ["data", "questions", "cases"];

/** Undo and redo, with their keys. */
export function HistoryButtons({ project }: { project: OpenProject }) {
  const { id, finder } = project;
  const history = useHistory(project).data;
  const [, , tab = ""] = useRoute();
  const travel = useMutation({
    scope: IN_TURN,
    mutationFn: (way: "undo" | "redo") => answer(projectApi.history.$post({ param: { id }, json: { finder, way } })),
  });
  const action = (way: "undo" | "redo", verb: string, keys: string) => {
    const edit = OF_THE_SHOP.includes(tab) ? undefined : history?.[way];
    return { label: edit ? `${verb}: ${edit}` : verb, keys, run: edit ? () => travel.mutate(way) : undefined };
  };
  const [undo, redo] = [action("undo", "Undo", "mod+Z"), action("redo", "Redo", "mod+shift+Z")];
  useKeys([undo, redo, { ...redo, keys: "ctrl+Y" }]);
  return (
    <Group gap={0} wrap="nowrap">
      <ActionButton action={undo} Icon={IconArrowBackUp} />
      <ActionButton action={redo} Icon={IconArrowForwardUp} />
      <Mishap error={travel.error} onClose={travel.reset} />
      <RetrainReview project={project} />
    </Group>
  );
}
