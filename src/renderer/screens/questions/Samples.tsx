import { Highlight } from "@mantine/core";

const HIGHLIGHT = { background: "none", color: "var(--mantine-color-text)", fontWeight: 600, padding: 0 };

export function Samples({ sentences, phrases, lines }: { sentences: string[]; phrases: string[]; lines: number }) {
  return sentences.map((sentence) => (
    <Highlight
      key={sentence}
      size="sm"
      c="dimmed"
      lineClamp={lines}
      title={sentence}
      highlight={phrases}
      highlightStyles={HIGHLIGHT}
    >
      {`“${sentence}”`}
    </Highlight>
  ));
}
