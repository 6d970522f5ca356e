import { Badge } from "@mantine/core";

export function MadeUpBadge() {
  return (
    <Badge color="yellow" variant="light" tt="none" flex="none">
      Made-up data
    </Badge>
  );
}
