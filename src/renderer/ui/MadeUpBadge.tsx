import { Badge } from "@mantine/core";

export function MadeUpBadge() {
  return (
    <Badge color="yellow" variant="light" flex="none">
      Made-up data
    </Badge>
  );
}
