import { Divider, Group, Text } from "@mantine/core";
import {
  IconFold,
  IconFoldDown,
  IconKeyboard,
  IconMap,
  IconMaximize,
  IconZoomIn,
  IconZoomOut,
} from "@tabler/icons-react";
import { counted } from "../../../core/lib/text.ts";
import { EditEffect } from "../editing/EditEffect.tsx";
import { ActionButton } from "../../ui/ActionButton.tsx";
import { Contained } from "../../ui/ErrorBoundary.tsx";
import classes from "./flowchart.module.css";
import type { Commands } from "./useCommands.ts";
import type { Frame } from "./useEditorState.ts";

export function StatusBar({ frame, commands: { view } }: { frame: Frame; commands: Commands }) {
  const { scope, shoppers } = frame.view;
  return (
    <>
      <div className={classes.effect}>
        <Contained what="The effect of your edit" retryOn={frame.view}>
          <EditEffect studio={frame} />
        </Contained>
      </div>
      <Group className={classes.status} gap={2} wrap="nowrap">
        <Text size="xs" c="dimmed" truncate flex={1}>
          {counted(frame.tree.steps.size, "step")} for {scope ? scope.values.join(", ") : "the whole catalog"},{" "}
          {shoppers > 0 ? `learned from ${counted(shoppers, "shopper")}` : "a draft"}
        </Text>
        <ActionButton action={view.unfoldAll} Icon={IconFoldDown} />
        <ActionButton action={view.foldAll} Icon={IconFold} />
        <Divider orientation="vertical" m={4} />
        {!frame.layout.outline && (
          <>
            <ActionButton action={view.zoomOut} Icon={IconZoomOut} />
            <ActionButton action={view.zoomIn} Icon={IconZoomIn} />
            <ActionButton action={view.fit} Icon={IconMaximize} />
            <ActionButton action={view.minimap} Icon={IconMap} pressed={frame.layout.minimap} />
            <Divider orientation="vertical" m={4} />
          </>
        )}
        <ActionButton action={view.keys} Icon={IconKeyboard} />
      </Group>
    </>
  );
}
