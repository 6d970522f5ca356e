import { Button, FileButton, Menu, Modal } from "@mantine/core";
import { IconChevronDown, IconDownload, IconUpload } from "@tabler/icons-react";
import { useRef } from "react";
import { languageName } from "../../../core/finder/languages.ts";
import { projectApi } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { useProject } from "../../ui/project.ts";
import { useAsyncAction } from "../../ui/useAsyncAction.ts";
import { TranslationOutcome } from "./TranslationOutcome.tsx";
import { useWordingEdits } from "./useWording.ts";

/** The file that goes to a translator, and its way back. */
export function TranslatorMenu({ others }: { others: string[] }) {
  const { id, finder } = useProject();
  const forget = useRef<() => void>(null);
  const taking = useAsyncAction(useWordingEdits().takeFile, { onSettled: () => forget.current?.() });
  const download = (label: string, language?: string) => (
    <Menu.Item
      key={label}
      component="a"
      href={`/api${projectApi.wording.sheet.$path({ param: { id }, query: { finder, language } })}`}
      download={`${finder} ${language ?? "wording"}.csv`}
    >
      {label}
    </Menu.Item>
  );

  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <Button
            variant="default"
            leftSection={<IconDownload size={16} />}
            rightSection={<IconChevronDown size={14} />}
          >
            For a translator
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {others.map((language) => download(languageName(language), language))}
          {others.length !== 1 && download(others.length > 0 ? "All languages" : "Your own words")}
        </Menu.Dropdown>
      </Menu>
      <FileButton accept=".csv,.tsv,.txt,.xlsx" resetRef={forget} onChange={(file) => file && taking.mutate(file)}>
        {(button) => (
          <Button
            {...button}
            variant="default"
            leftSection={<IconUpload size={16} />}
            loading={taking.isPending}
            aria-label="Import translations"
          >
            Import
          </Button>
        )}
      </FileButton>
      <Modal
        opened={taking.isSuccess || taking.isError}
        size="lg"
        title={taking.variables?.name}
        onClose={taking.reset}
      >
        <ErrorAlert error={taking.error} title="Nothing was changed" />
        {taking.data && <TranslationOutcome report={taking.data} />}
        <Button mt="md" ml="auto" display="block" data-autofocus onClick={taking.reset}>
          Done
        </Button>
      </Modal>
    </>
  );
}
