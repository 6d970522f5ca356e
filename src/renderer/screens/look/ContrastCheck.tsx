import { Alert, Button, Group, Text } from "@mantine/core";
import { IconAlertTriangle, IconCircleCheck } from "@tabler/icons-react";
import { contrastChecks, LEAST_CONTRAST, type Palette, readable } from "../../../core/publish/look/contrast.ts";

export function ContrastCheck({ palette, onFix }: { palette: Palette; onFix: (palette: Palette) => void }) {
  const checks = contrastChecks(palette);
  const faint = checks.filter(({ passes }) => !passes);
  return (
    <Alert
      role="status"
      py="sm"
      color={faint.length > 0 ? "yellow" : "green"}
      icon={faint.length > 0 ? <IconAlertTriangle /> : <IconCircleCheck />}
      title={faint.length > 0 ? "Some shoppers could not read this" : "Easy to read"}
    >
      {faint.map(({ what }) => (
        <div key={what}>{what} are too close to the background.</div>
      ))}
      {faint.length > 0 && (
        <Button size="xs" my={6} onClick={() => onFix(readable(palette))}>
          Use the nearest readable colours
        </Button>
      )}
      <details>
        <Text component="summary" size="xs" mih={24} pt={4}>
          Details
        </Text>
        {checks.map(({ what, ratio }) => (
          <Group key={what} justify="space-between" fz="xs">
            {what}
            {/* Rounded down, so that one which fails never reads as enough. */}
            <span>{(Math.floor(ratio * 10) / 10).toFixed(1)} to 1</span>
          </Group>
        ))}
        <Text size="xs" mt={4}>
          The accessibility standard (WCAG 2.2, level AA) asks for a contrast of {LEAST_CONTRAST} to 1.
        </Text>
      </details>
    </Alert>
  );
}
