import { Button } from "@mantine/core";
import { IconUsers } from "@tabler/icons-react";
import type { Studio } from "../../ui/editor.ts";
import { navigate } from "../../ui/route.ts";
import { useActiveCase } from "./activeCase.ts";

/** Opens the Cases screen with the wishes of the shopper on the selected step. */
export function SimilarCasesLink({ studio: { project, replies } }: { studio: Studio }) {
  const [, setActive] = useActiveCase(project);
  function open(): void {
    setActive({ replies, item: 0, origin: "a step of the flowchart" });
    navigate("projects", project.id, "cases");
  }
  return (
    <Button variant="subtle" size="xs" leftSection={<IconUsers size={15} />} onClick={open}>
      What did shoppers like this one choose?
    </Button>
  );
}
