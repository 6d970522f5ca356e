import { Button, FileButton, Group, Modal, Stack, Tabs, Text, TextInput, UnstyledButton } from "@mantine/core";
import { IconUpload } from "@tabler/icons-react";
import { useState } from "react";
import { MAX_PICTURE_BYTES, MAX_PICTURES_BYTES, type Picture, PICTURE_SIDE } from "../../../core/finder/pictures.ts";
import type { AnswerLocation } from "../../../core/finder/textLocation.ts";
import { projectApi } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Form } from "../../ui/Form.tsx";
import { SearchInput } from "../../ui/SearchInput.tsx";
import { Note } from "../../ui/text.ts";
import { KEEP_PREVIOUS, useGet } from "../../ui/useApi.ts";
import { useAsyncAction } from "../../ui/useAsyncAction.ts";
import { useWordingEdits } from "./useWording.ts";
import classes from "./wording.module.css";

type Props = { spot: AnswerLocation; removable: boolean; onClose: () => void };

export function PictureDialog({ label, opened, ...props }: Props & { label: string; opened: boolean }) {
  return (
    <Modal opened={opened} size="lg" title={`A picture for “${label}”`} onClose={props.onClose}>
      <PictureChoices {...props} />
    </Modal>
  );
}

function PictureChoices({ spot, removable, onClose }: Props) {
  const [search, setSearch] = useState("");
  const [address, setAddress] = useState("");
  const { data, error } = useGet(projectApi.wording.pictures, { search }, KEEP_PREVIOUS);
  const { setPicture } = useWordingEdits();
  const choosing = useAsyncAction(
    async (choice?: Picture | File) =>
      setPicture(spot, choice instanceof File ? { file: await scaledDown(choice) } : choice),
    { onSuccess: onClose },
  );

  return (
    <Stack>
      <Tabs defaultValue="product" onChange={choosing.reset}>
        <Tabs.List mb="md">
          <Tabs.Tab value="product">A product's picture</Tabs.Tab>
          <Tabs.Tab value="file">A file</Tabs.Tab>
          <Tabs.Tab value="address">A web address</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="product">
          <SearchInput data-autofocus placeholder="Find a product" value={search} onChange={setSearch} />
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
            <Note>
              JPEG, PNG or WebP, up to {MAX_FILE_MEGABYTES} MB. It travels with the finder, so it is scaled down to{" "}
              {PICTURE_SIDE} pixels and {MAX_PICTURE_BYTES / 1000} kB. Your files take{" "}
              {Math.ceil((data?.bytes ?? 0) / 1000)} kB of {MAX_PICTURES_BYTES / 1000} kB so far.
            </Note>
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
      <ErrorAlert error={choosing.error ?? error} />
      {removable && (
        <Button variant="default" ml="auto" onClick={() => choosing.mutate(undefined)}>
          Remove the picture
        </Button>
      )}
    </Stack>
  );
}

const MAX_FILE_MEGABYTES = 20;
const QUALITY = 0.75;
const SHRINK = 0.85;

/** A picture file as a data URL that is light enough for a bundle. Drawing it anew also drops a photo's place and date. */
async function scaledDown(file: File): Promise<string> {
  if (file.size > MAX_FILE_MEGABYTES * 1e6)
    throw new Error(`${file.name} is over the limit of ${MAX_FILE_MEGABYTES} MB.`);
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that Asktree can read. Save it as JPEG, PNG or WebP.`);
  });
  const canvas = document.createElement("canvas");
  for (let scale = Math.min(1, PICTURE_SIDE / Math.max(picture.width, picture.height)); ; scale *= SHRINK) {
    [canvas.width, canvas.height] = [picture.width, picture.height].map((side) =>
      Math.max(1, Math.round(side * scale)),
    );
    const context = canvas.getContext("2d");
    if (context) context.imageSmoothingQuality = "high";
    context?.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const scaled = canvas.toDataURL("image/webp", QUALITY);
    if (scaled.length <= MAX_PICTURE_BYTES) return scaled;
  }
}
