import { ActionIcon } from "@mantine/core";
import { IconPhotoPlus } from "@tabler/icons-react";
import { useState } from "react";
import type { Line } from "../../../core/publish/wording/finderTexts.ts";
import { Thumbnail } from "../../ui/Thumbnail.tsx";
import { PictureDialog } from "./PictureDialog.tsx";

/** `inherited` is the picture that a step shows while it has none of its own. */
type Props = { line: Line; inherited?: string };

/** Shows an answer's picture, and changes it. */
export function PictureButton({ line: { spot, text, picture }, inherited }: Props) {
  const [open, setOpen] = useState(false);
  if (spot.part !== "answer") return null;
  const shown = picture ?? inherited;
  const label = `${shown ? "Change the" : "Add a"} picture for ${text}`;
  return (
    <>
      <ActionIcon
        variant="default"
        size={36}
        flex="none"
        aria-label={label}
        title={label}
        onClick={() => setOpen(true)}
      >
        {shown ? (
          <Thumbnail image={shown} size={34} />
        ) : (
          <IconPhotoPlus size={17} color="var(--mantine-color-dimmed)" />
        )}
      </ActionIcon>
      <PictureDialog
        spot={spot}
        label={text}
        opened={open}
        removable={Boolean(picture)}
        onClose={() => setOpen(false)}
      />
    </>
  );
}
