import { ActionIcon } from "@mantine/core";
import { IconPencil, IconTrash } from "@tabler/icons-react";

/** `named` gives each button's name for a screen reader, from its verb. */
type Props = { named: (verb: string) => string; onChange: () => void; onDelete: () => void };

export function ChangeOrDelete({ named, onChange, onDelete }: Props) {
  return [
    { verb: "Change", Icon: IconPencil, run: onChange },
    { verb: "Delete", Icon: IconTrash, run: onDelete },
  ].map(({ verb, Icon, run }) => (
    <ActionIcon key={verb} variant="subtle" color="gray" aria-label={named(verb)} title={verb} onClick={run}>
      <Icon size={15} />
    </ActionIcon>
  ));
}
