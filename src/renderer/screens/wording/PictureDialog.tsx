import { Button, FileButton, Group, Modal, Stack, Tabs, Text, TextInput, UnstyledButton } from "@mantine/core";
import { IconSearch, IconUpload } from "@tabler/icons-react";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { MAX_PICTURE_BYTES, MAX_PICTURES_BYTES, type Picture, PICTURE_SIDE } from "../../../core/finder/pictures.ts";
import type { AnswerLocation } from "../../../core/finder/textLocation.ts";
import type { OpenProject } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";
import { Form } from "../../ui/Form.tsx";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { MAX_FILE_MEGABYTES, scaledDown } from "./scaledDown.ts";
import { wordingEdits } from "./useWording.ts";
import classes from "./wording.module.css";

type Props = { project: OpenProject; spot: AnswerLocation; removable: boolean; onClose: () => void };

export function PictureDialog({ label, opened, ...props }: Props & { label: string; opened: boolean }) {
  return (
    <Modal opened={opened} size="lg" title={`A picture for “${label}”`} onClose={props.onClose}>
      <PictureChoices {...props} />
    </Modal>
  );
}

function PictureChoices({ project, spot, removable, onClose }: Props) {
  const { id, finder } = project;
  const [search, setSearch] = useState("");
  const [address, setAddress] = useState("");
  const { data, error } = useQuery({
    queryKey: ["pictures", id, finder, search],
    queryFn: () => answer(projectApi.wording.pictures.$get({ param: { id }, query: { finder, search } })),
    placeholderData: keepPreviousData,
  });
  const choosing = useMutation({
    mutationFn: async (choice?: Picture | File) =>
      wordingEdits(project).setPicture(spot, choice instanceof File ? { file: await scaledDown(choice) } : choice),
    onSuccess: onClose,
  });

  return (
    <Stack>
      <Tabs defaultValue="product" onChange={choosing.reset}>
        <Tabs.List mb="md">
          <Tabs.Tab value="product">A product's picture</Tabs.Tab>
          <Tabs.Tab value="file">A file</Tabs.Tab>
          <Tabs.Tab value="address">A web address</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="product">
          <TextInput
            aria-label="Find a product"
            placeholder="Find a product"
            data-autofocus
            leftSection={<IconSearch size={16} />}
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
          <div className={classes.products}>
            {data?.products.map(({ id: product, name, image }) => (
              <UnstyledButton key={product} title={name} onClick={() => choosing.mutate({ product })}>
                <img src={image ?? undefined} alt="" />
                <Text component="span" size="xs" lineClamp={2}>
                  {name}
                </Text>
              </UnstyledButton>
            ))}
            {data?.products.length === 0 && (
              <Text c="dimmed" size="sm">
                {search ? "No product of that name has a picture." : "None of your products has a picture."}
              </Text>
            )}
          </div>
        </Tabs.Panel>
        <Tabs.Panel value="file">
          <Stack align="flex-start" gap="xs">
            <FileButton
              accept="image/png,image/jpeg,image/webp,image/gif,image/avif"
              onChange={(file) => file && choosing.mutate(file)}
            >
              {(button) => (
                <Button {...button} leftSection={<IconUpload size={16} />} loading={choosing.isPending}>
                  Choose a file
                </Button>
              )}
            </FileButton>
            <Text size="sm" c="dimmed">
              JPEG, PNG or WebP, up to {MAX_FILE_MEGABYTES} MB. It travels with the finder, so it is scaled down to{" "}
              {PICTURE_SIDE} pixels and {MAX_PICTURE_BYTES / 1000} kB. Your files take{" "}
              {Math.ceil((data?.bytes ?? 0) / 1000)} kB of {MAX_PICTURES_BYTES / 1000} kB so far.
            </Text>
          </Stack>
        </Tabs.Panel>
        <Tabs.Panel value="address">
          <Form onSubmit={() => choosing.mutate({ address })}>
            <Group align="flex-end" gap="xs">
              <TextInput
                flex={1}
                label="The picture's address"
                description="Best on your own site: shoppers' browsers will fetch it from there."
                placeholder="https://"
                required
                value={address}
                onChange={(event) => setAddress(event.target.value)}
              />
              <Button type="submit">Use it</Button>
            </Group>
          </Form>
        </Tabs.Panel>
      </Tabs>
      <Problem error={choosing.error ?? error} />
      {removable && (
        <Button variant="default" ml="auto" onClick={() => choosing.mutate(undefined)}>
          Remove the picture
        </Button>
      )}
    </Stack>
  );
}
