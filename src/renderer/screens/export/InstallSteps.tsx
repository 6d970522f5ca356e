import { Button, Code, CopyButton, Group } from "@mantine/core";
import { IconCheck, IconCopy } from "@tabler/icons-react";
import type { Instructions } from "../../../core/publish/export/instructions.ts";
import { Note } from "../../ui/text.ts";
import classes from "./export.module.css";

export function InstallSteps({ steps, update }: Instructions) {
  return (
    <>
      <ol className={classes.steps}>
        {steps.map(({ text, snippet }, index) => (
          <li key={text}>
            {text}
            {snippet && <Snippet code={snippet} step={index + 1} />}
          </li>
        ))}
      </ol>
      <Note mt="md">To bring it up to date later, export again and {update}.</Note>
    </>
  );
}

function Snippet({ code, step }: { code: string; step: number }) {
  return (
    <Group gap="xs" mt={6} align="flex-start" wrap="nowrap">
      <Code block className={classes.snippet}>
        {code}
      </Code>
      <CopyButton value={code}>
        {({ copied, copy }) => (
          <Button
            variant="default"
            size="xs"
            w={96}
            aria-label={copied ? undefined : `Copy the code of step ${step}`}
            leftSection={copied ? <IconCheck size={15} /> : <IconCopy size={15} />}
            onClick={copy}
          >
            {copied ? "Copied" : "Copy"}
          </Button>
        )}
      </CopyButton>
    </Group>
  );
}
