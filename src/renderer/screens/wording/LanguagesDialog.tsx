import { Button, Group, Modal, Select, type SelectProps, Stack, Text } from "@mantine/core";
import { useState } from "react";
import { languageName, languageTag } from "../../../core/finder/languages.ts";
import { naturally } from "../../../core/lib/text.ts";
import { languageHeading } from "../../../core/publish/wording/translatorSheet.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Hint } from "../../ui/text.ts";
import { useAsyncAction } from "../../ui/useAsyncAction.ts";
import { useWordingEdits } from "./useWording.ts";

/** Any other can be had by typing its code. */
const COMMON = (
  "ar bg bn ca cs cy da de de-CH el en en-GB en-US es es-MX et eu fa fi fil fr fr-CA ga he hi hr hu id is it ja ko lt " +
  "lv ms mt nb nl nl-BE pl pt pt-BR ro ru sk sl sq sr sv sw ta th tr uk ur vi zh-Hans zh-Hant"
).split(" ");

type Props = { languages: string[]; opened: boolean; onClose: () => void };

export function LanguagesDialog({ languages, opened, onClose }: Props) {
  const [first, ...others] = languages;
  const { setLanguages } = useWordingEdits();
  const { mutate: change, error } = useAsyncAction((tags: string[]) => setLanguages(tags, languages));
  return (
    <Modal opened={opened} title="Languages" onClose={onClose}>
      <Stack>
        <LanguageSelect
          label="You write in"
          description="Changing this translates nothing. It tells browsers what your words are."
          value={first}
          taken={others}
          onChange={(tag) => tag && change([tag, ...others])}
        />
        <LanguageSelect
          label="Add a language"
          description="Shoppers get the one that your page is in. Arabic, Hebrew and others run right to left."
          placeholder="Its name, or a code such as pt-BR"
          value={null}
          taken={languages}
          onChange={(tag) => tag && change([...languages, tag])}
        />
        {others.length > 0 && (
          <Stack gap={4}>
            {others.map((language) => (
              <Group key={language} justify="space-between">
                <Text size="sm">{languageName(language)}</Text>
                <TextButton
                  aria-label={`Remove ${languageName(language)}`}
                  onClick={() => change(languages.filter((other) => other !== language))}
                >
                  Remove
                </TextButton>
              </Group>
            ))}
            <Hint>Remove one, and its translations are kept for when you add it again.</Hint>
          </Stack>
        )}
        <ErrorAlert error={error} />
        <Button ml="auto" onClick={onClose}>
          Done
        </Button>
      </Stack>
    </Modal>
  );
}

function LanguageSelect({ taken, value, ...select }: SelectProps & { taken: string[]; value: string | null }) {
  const [search, setSearch] = useState("");
  const offered = [...new Set([...COMMON, value, languageTag(search)])].flatMap((tag) =>
    tag && !taken.includes(tag) ? tag : [],
  );
  return (
    <Select
      {...select}
      searchable
      selectFirstOptionOnChange
      allowDeselect={false}
      nothingFoundMessage="Type its code, such as gl or es-AR"
      value={value}
      data={offered
        .map((tag) => ({ value: tag, label: languageHeading(tag) }))
        .toSorted((a, b) => naturally(languageName(a.value), languageName(b.value)))}
      searchValue={search}
      onSearchChange={setSearch}
      onOptionSubmit={() => value ?? setSearch("")}
    />
  );
}
