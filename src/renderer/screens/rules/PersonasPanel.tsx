import { Badge, Button, Group, Paper, Stack, Text } from "@mantine/core";
import { IconCheck, IconPlayerPlay, IconPlus, IconX } from "@tabler/icons-react";
import { useState } from "react";
import type { Persona } from "../../../core/finder/rule.ts";
import { projectApi } from "../../ui/api.ts";
import type { Editor } from "../../ui/editor.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Heading, Note } from "../../ui/text.ts";
import { Thumbnail } from "../../ui/Thumbnail.tsx";
import { usePost } from "../../ui/useApi.ts";
import { ChangeOrDelete } from "./ChangeOrDelete.tsx";
import { PersonaDialog } from "./PersonaDialog.tsx";
import { usePersonas } from "./useRules.ts";

const PICTURED = 6;

export function PersonasPanel({ editor: { replies, goTo, open } }: { editor: Editor }) {
  const [editing, setEditing] = useState<{ persona?: Persona }>();
  const { data, error } = usePersonas();
  const deletion = usePost(projectApi.rules.personas.delete);
  const failingFirst = data?.results.toSorted((a, b) => Number(a.passed) - Number(b.passed));

  return (
    <Stack gap="sm">
      <Note>
        A persona is a shopper's answers, and the products that you expect for them. Asktree checks each one after every
        edit, and when it learns again.
      </Note>
      <Button variant="light" leftSection={<IconPlus size={15} />} onClick={() => setEditing({})}>
        Save the preview's answers
      </Button>
      <ErrorAlert error={error ?? deletion.error} />
      {failingFirst?.map(({ persona, passed, expectations, best, said, unused, replies: walked }) => (
        <Paper
          key={persona.id}
          role="group"
          aria-label={persona.name}
          withBorder
          p="sm"
          style={{ overflowWrap: "anywhere" }}
        >
          <Stack gap={8}>
            <Group justify="space-between" wrap="nowrap" align="flex-start">
              <Heading>{persona.name}</Heading>
              <Badge color={passed ? "green" : "red"} flex="none">
                {passed ? "Passes" : "Fails"}
              </Badge>
            </Group>
            {expectations.map(({ product, met, text }) => (
              <Group key={product} gap={6} wrap="nowrap" align="flex-start">
                <Text span c={met ? "green" : "red"} lh={1} mt={2} role="img" aria-label={met ? "Met" : "Not met"}>
                  {met ? <IconCheck size={16} /> : <IconX size={16} />}
                </Text>
                <Text size="sm">{text}</Text>
              </Group>
            ))}
            <div>
              {[...said, ...unused].map((text, index) => (
                <Text key={index} size="xs" c="dimmed">
                  {text}
                  {index >= said.length && <b> (not asked or offered now)</b>}
                </Text>
              ))}
            </div>
            <Group gap={4}>
              {best
                .slice(0, Math.min(persona.top, PICTURED))
                .flatMap((shown) => data?.products.find((product) => product.id === shown && product.image) ?? [])
                .map((product) => (
                  <div key={product.id} title={product.name}>
                    <Thumbnail image={product.image} size={40} />
                  </div>
                ))}
            </Group>
            <Group gap={0}>
              <Button
                variant="default"
                size="compact-sm"
                mr="auto"
                leftSection={<IconPlayerPlay size={13} />}
                onClick={() => {
                  goTo(walked);
                  open("preview");
                }}
              >
                Show in the preview
              </Button>
              <ChangeOrDelete
                named={(verb) => `${verb} ${persona.name}`}
                onChange={() => setEditing({ persona })}
                onDelete={() => deletion.mutate({ id: persona.id })}
              />
            </Group>
          </Stack>
        </Paper>
      ))}
      {editing && <PersonaDialog persona={editing.persona} replies={replies} onClose={() => setEditing(undefined)} />}
    </Stack>
  );
}
