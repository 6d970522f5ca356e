import { Group, Text } from "@mantine/core";
import { percent } from "../../../core/lib/text.ts";
import classes from "./cases.module.css";

export type Share = { label: string; share: number; colour: string };

const said = ({ label, share }: Share) => `${label} ${percent(share)}`;

/** Shares of a whole, end to end. */
export function ShareBar({ shares }: { shares: Share[] }) {
  const present = shares.filter(({ share }) => share > 0);
  return (
    <div className={classes.bar} role="img" aria-label={present.map(said).join(", ") || "Nothing"}>
      {present.map((part) => (
        <span key={part.label} title={said(part)} style={{ width: `${100 * part.share}%`, background: part.colour }} />
      ))}
    </div>
  );
}

export function Swatch({ colour }: { colour: string }) {
  return <span className={classes.swatch} style={{ background: colour }} />;
}

export function Legend({ entries }: { entries: Omit<Share, "share">[] }) {
  return (
    <Group gap="2px 12px">
      {entries.map(({ label, colour }) => (
        <Text key={label} size="xs" c="dimmed">
          <Swatch colour={colour} />
          {label}
        </Text>
      ))}
    </Group>
  );
}
