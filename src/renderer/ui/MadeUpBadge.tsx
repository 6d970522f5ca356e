import { Badge } from "@mantine/core";

export function MadeUpBadge() {
  return (
    <Badge color="yellow" flex="none">
      Made-up data
    </Badge>
  );
}
