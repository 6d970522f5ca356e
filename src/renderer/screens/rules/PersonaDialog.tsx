import {
  Button,
  Checkbox,
  Group,
  Input,
  Modal,
  Paper,
  Select,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
} from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { range } from "../../../core/lib/numbers.ts";
import { MAX_TOP, type Persona } from "../../../core/finder/rule.ts";
import { MAX_WORDING } from "../../../core/finder/wording.ts";
import type { Reply } from "../../../walk/walk.ts";
import type { OpenProject } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { DialogButtons, Form } from "../../ui/Form.tsx";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { Thumbnail } from "../../ui/Thumbnail.tsx";
import { ProductPicker } from "./ProductPicker.tsx";
import { SCROLLING } from "./scrolling.ts";

/** `replies` are the preview's. A `persona` keeps her own, unless she is given those. */
type Props = { project: OpenProject; persona?: Persona; replies: Reply[]; onClose: () => void };

const USUAL_TOP = 4;

export function PersonaDialog({ project, persona, replies, onClose }: Props) {
  const { id, finder } = project;
  const [was] = useState(persona);
  const [name, setName] = useState(persona?.name ?? "");
  const [top, setTop] = useState(persona?.top ?? USUAL_TOP);
  const [shows, setShows] = useState(persona?.shows ?? []);
  const [hides, setHides] = useState(persona?.hides ?? []);
  const [fromPreview, setFromPreview] = useState(!persona);
  const { data: draft, error } = useQuery({
    queryKey: ["persona draft", id, finder, replies],
    queryFn: () => answer(projectApi.rules.personas.draft.$post({ param: { id }, json: { finder, replies } })),
  });
  const said = fromPreview ? draft?.replies : persona?.replies;
  const ready = !!said && name.trim() !== "" && shows.length + hides.length > 0;
  const saving = useMutation({
    mutationFn: () =>
      answer(
        projectApi.rules.personas.save.$post({
          param: { id },
          json: { finder, was, persona: { id: persona?.id, name, replies: said ?? [], top, shows, hides } },
        }),
      ),
    onSuccess: onClose,
  });

  return (
    <Modal opened size={680} title={persona ? "Change this persona" : "Save a persona"} onClose={onClose}>
      <Form onSubmit={() => ready && !saving.isPending && saving.mutate()}>
        <Stack gap="md">
          <Group align="flex-end" wrap="nowrap">
            <TextInput
              label="Name"
              placeholder="Commuter, $800"
              flex={1}
              data-autofocus
              maxLength={MAX_WORDING}
              value={name}
              onChange={(event) => setName(event.target.value)}
            />
            <Select
              label="Look at"
              {...SCROLLING}
              w={200}
              allowDeselect={false}
              data={range(MAX_TOP).map((index) => ({
                value: String(index + 1),
                label: index ? `The first ${index + 1} products` : "The first product",
              }))}
              value={String(top)}
              onChange={(next) => setTop(Number(next))}
            />
          </Group>
          <Paper bg="var(--well)" p="sm">
            {said?.map(({ text }, index) => (
              <Text key={index} size="sm">
                {text}
              </Text>
            ))}
            {said?.length === 0 && (
              <Text size="sm">No answers yet. To give some, answer the questions in the preview first.</Text>
            )}
            <Text size="xs" c="dimmed" mt={4}>
              Every other question is answered “Not sure”.
            </Text>
            {persona && (
              <Checkbox
                mt="xs"
                label="Use the answers now in the preview"
                checked={fromPreview}
                onChange={(event) => setFromPreview(event.target.checked)}
              />
            )}
          </Paper>
          {fromPreview && draft && (
            <Checkbox.Group label="Shown now: tick those that must stay" value={shows} onChange={setShows}>
              <SimpleGrid cols={2} spacing={6} verticalSpacing={6} mt={4}>
                {draft.best.slice(0, top).map((product) => (
                  <Checkbox
                    key={product.id}
                    value={product.id}
                    styles={{ body: { alignItems: "center" } }}
                    label={
                      <Group gap="xs" wrap="nowrap">
                        <Thumbnail image={product.image} />
                        {product.name}
                      </Group>
                    }
                  />
                ))}
              </SimpleGrid>
            </Checkbox.Group>
          )}
          <SimpleGrid cols={2}>
            <div>
              <Input.Label labelElement="div">Must show</Input.Label>
              <ProductPicker project={project} label="Must show" chosen={shows} onChange={setShows} />
            </div>
            <div>
              <Input.Label labelElement="div">Must not show</Input.Label>
              <ProductPicker project={project} label="Must not show" chosen={hides} onChange={setHides} />
            </div>
          </SimpleGrid>
          <Problem error={error ?? saving.error} />
          <DialogButtons
            onCancel={onClose}
            aside={
              !ready && (
                <Text size="xs" c="dimmed" mr="auto">
                  A persona needs a name and at least one product.
                </Text>
              )
            }
          >
            <Button type="submit" disabled={!ready} loading={saving.isPending}>
              Save persona
            </Button>
          </DialogButtons>
        </Stack>
      </Form>
    </Modal>
  );
}
