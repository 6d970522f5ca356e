import { Badge } from "@mantine/core";

export function MadeUpBadge() {
  return (
    <Badge bg="#fff3d1" c="#6b4a00" tt="none" flex="none">
      Made-up data
    </Badge>
  );
}
