import { Divider, Group } from "@mantine/core";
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
import { ActionButton } from "../../ui/ActionButton.tsx";
import { ErrorBoundary } from "../../ui/ErrorBoundary.tsx";
import { Hint } from "../../ui/text.ts";
import { EditEffect } from "../editing/EditEffect.tsx";
import classes from "./flowchart.module.css";
import type { Commands } from "./useCommands.ts";
import type { EditorState } from "./useEditorState.ts";

export function StatusBar({ editor, commands: { view } }: { editor: EditorState; commands: Commands }) {
  const { scope, shoppers } = editor.view;
  return (
    <>
      <div className={classes.effect}>
        <ErrorBoundary what="The effect of your edit" retryOn={editor.view}>
          <EditEffect />
        </ErrorBoundary>
      </div>
      <Group className={classes.status} gap={2} wrap="nowrap">
        <Hint truncate flex={1}>
          {counted(editor.tree.steps.size, "step")} for {scope ? scope.values.join(", ") : "the whole catalog"},{" "}
          {shoppers > 0 ? `learned from ${counted(shoppers, "shopper")}` : "a draft"}
        </Hint>
        <ActionButton action={view.unfoldAll} Icon={IconFoldDown} />
        <ActionButton action={view.foldAll} Icon={IconFold} />
        <Divider orientation="vertical" m={4} />
        {!editor.layout.outline && (
          <>
            <ActionButton action={view.zoomOut} Icon={IconZoomOut} />
            <ActionButton action={view.zoomIn} Icon={IconZoomIn} />
            <ActionButton action={view.fit} Icon={IconMaximize} />
            <ActionButton action={view.minimap} Icon={IconMap} pressed={editor.layout.minimap} />
            <Divider orientation="vertical" m={4} />
          </>
        )}
        <ActionButton action={view.keys} Icon={IconKeyboard} />
      </Group>
    </>
  );
}
