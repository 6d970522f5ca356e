import { ActionIcon } from "@mantine/core";
import { IconGripVertical } from "@tabler/icons-react";
import { type DragEvent, type KeyboardEvent, useState } from "react";

/** Lets the rows of a list be dragged by a grip, or moved with the arrow keys while the grip has the focus. */
export function useReorder(count: number, onMove: (from: number, to: number) => void) {
  const [drag, setDrag] = useState<{ from: number; to: number }>();
  const row = (place: number) => ({
    "data-drop":
      drag && drag.to === place && drag.from !== place ? (drag.from < place ? "after" : "before") : undefined,
    onDragOver(event: DragEvent) {
      if (!drag) return;
      event.preventDefault();
      if (drag.to !== place) setDrag({ ...drag, to: place });
    },
    onDrop(event: DragEvent) {
      if (!drag) return;
      event.preventDefault();
      if (drag.from !== place) onMove(drag.from, place);
    },
  });
  const grip = (place: number, label: string) => (
    <ActionIcon
      component="span"
      role="button"
      tabIndex={0}
      variant="subtle"
      color="gray"
      size={24}
      flex="none"
      style={{ cursor: "grab" }}
      aria-label={`Move ${label}`}
      title="Drag it, or press the up and down arrows"
      draggable
      onDragStart={(event: DragEvent) => {
        event.dataTransfer.setData("text/plain", label);
        setDrag({ from: place, to: place });
      }}
      onDragEnd={() => setDrag(undefined)}
      onKeyDown={(event: KeyboardEvent) => {
        const to = place + Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
        if (to === place) return;
        event.preventDefault();
        if (to >= 0 && to < count) onMove(place, to);
      }}
    >
      <IconGripVertical size={15} />
    </ActionIcon>
  );
  return { row, grip };
}
