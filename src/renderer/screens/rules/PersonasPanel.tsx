import { Badge, Button, Group, Paper, Stack, Text, Title } from "@mantine/core";
import { IconCheck, IconPlayerPlay, IconPlus, IconX } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Persona } from "../../../core/finder/rule.ts";
import type { Studio } from "../../ui/editor.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { Thumbnail } from "../../ui/Thumbnail.tsx";
import { ChangeOrDelete } from "./ChangeOrDelete.tsx";
import { PersonaDialog } from "./PersonaDialog.tsx";
import { usePersonas } from "./useRules.ts";

const PICTURED = 6;

export function PersonasPanel({ studio: { project, replies, goTo, open } }: { studio: Studio }) {
  const { id, finder } = project;
  const [editing, setEditing] = useState<{ persona?: Persona }>();
  const { data, error } = usePersonas(project);
  const deletion = useMutation({
    mutationFn: (persona: string) =>
      answer(projectApi.rules.personas.delete.$post({ param: { id }, json: { finder, id: persona } })),
  });
  const failingFirst = data?.results.toSorted((a, b) => Number(a.passed) - Number(b.passed));

  return (
    <Stack gap="sm">
      <Text size="sm" c="dimmed">
        A persona is a shopper's answers, and the products that you expect for them. Asktree checks each one after every
        edit, and when it learns again.
      </Text>
      <Button variant="light" leftSection={<IconPlus size={15} />} onClick={() => setEditing({})}>
        Save the preview's answers
      </Button>
      <Problem error={error ?? deletion.error} />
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
              <Title order={3} fz="sm">
                {persona.name}
              </Title>
              <Badge variant="light" color={passed ? "green" : "red"} tt="none" flex="none">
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
                onDelete={() => deletion.mutate(persona.id)}
              />
            </Group>
          </Stack>
        </Paper>
      ))}
      {editing && (
        <PersonaDialog
          project={project}
          persona={editing.persona}
          replies={replies}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Stack>
  );
}
