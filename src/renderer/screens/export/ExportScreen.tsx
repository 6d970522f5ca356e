import {
  Accordion,
  Container,
  Divider,
  Group,
  Paper,
  Stack,
  Text,
  TextInput,
  type TextInputProps,
} from "@mantine/core";
import { useState } from "react";
import { kilobytes } from "../../../core/lib/text.ts";
import { instructionsFor } from "../../../core/publish/export/instructions.ts";
import { isAwayFromShop, type Target, usualTarget } from "../../../core/publish/export/targets.ts";
import { Card } from "../../ui/Card.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { Form } from "../../ui/Form.tsx";
import { Pending } from "../../ui/Pending.tsx";
import { useRoute } from "../../ui/route.ts";
import { ScreenTitle } from "../../ui/ScreenTitle.tsx";
import { StaleNotice } from "../../ui/StaleNotice.tsx";
import { Hint, Strong } from "../../ui/text.ts";
import { useFinder } from "../../ui/useFinder.ts";
import { TrackingSettings } from "../results/TrackingSettings.tsx";
import { ChecklistSummary } from "../rules/ChecklistSummary.tsx";
import { ColumnApproval } from "./ColumnApproval.tsx";
import classes from "./export.module.css";
import { InstallSteps } from "./InstallSteps.tsx";
import { SaveFiles } from "./SaveFiles.tsx";
import { TargetChoice } from "./TargetChoice.tsx";
import { type SavedExportChoice, useContents, useExportChoice, useSaveExportChoice } from "./useExport.ts";

export function ExportScreen() {
  const { data: choice, error } = useExportChoice();
  const { data: finder, isPending } = useFinder();
  return (
    <Container size={1160} py="lg">
      <Stack>
        <ScreenTitle title="Put the finder on your site" note="It is a few small files, with no server to run." />
        {finder?.stale && <StaleNotice />}
        <ErrorAlert error={error} />
        {choice && !isPending && (
          <Export key={choice.finder} choice={choice} usual={usualTarget(finder?.bundle.extras?.platform)} />
        )}
      </Stack>
    </Container>
  );
}

function Export({ choice, usual }: { choice: SavedExportChoice; usual: Target }) {
  const [to, setTo] = useState(choice.to ?? usual);
  const [version, setVersion] = useState<string>();
  const choosing = useSaveExportChoice();
  const contents = useContents(version);
  const onPlatform = to === "shopify" || to === "wordpress";

  return (
    <div className={classes.columns}>
      <Stack>
        <Card title="Where is it going?" note="You get exactly the files that it needs.">
          <Stack gap="sm">
            <TargetChoice
              value={to}
              onChange={(target) => {
                setTo(target);
                choosing.mutate({ to: target });
              }}
            />
            <ErrorAlert error={choosing.error} />
            {contents.data?.relativeLinks && !onPlatform && (
              <AddressField
                choice={choice}
                field="shopAddress"
                label="Your shop's address"
                placeholder="https://shop.example"
                withAsterisk={isAwayFromShop(to)}
                description={`Your catalog's links do not name your site, so they need this${isAwayFromShop(to) ? "" : " if the finder goes on another one"}.`}
              />
            )}
            {to === "iframe" && (
              <AddressField
                choice={choice}
                field="hostedAt"
                label="Where the files will be"
                placeholder="https://your-host.example/finder/"
                withAsterisk
                description="Their address on any web host. It goes into the code below."
              />
            )}
          </Stack>
        </Card>
        {to !== "headless" && <AnswersBack key={to} to={to} />}
        {!!contents.data?.columns.length && <ColumnApproval columns={contents.data.columns} />}
        <Card title="Save the files" note="An export replaces the last one here, and touches nothing else.">
          <SaveFiles key={to} choice={choice} to={to} version={version} onVersion={setVersion} />
        </Card>
        <Card title="Put it in place" note="You need to do this only once.">
          <InstallSteps {...instructionsFor(to, choice.finder, to === "iframe" ? choice.hostedAt : undefined)} />
        </Card>
      </Stack>
      <Stack>
        <Card title="Checklist" note="Of the finder as it is now.">
          <ChecklistSummary />
        </Card>
        <Contents query={contents} />
      </Stack>
    </div>
  );
}

type AddressFieldProps = TextInputProps & { choice: SavedExportChoice; field: "shopAddress" | "hostedAt" };

/** A web address that is saved on losing the focus. */
function AddressField({ choice, field, ...input }: AddressFieldProps) {
  const [typed, setTyped] = useState<string>();
  const saving = useSaveExportChoice();
  const save = () => {
    if (typed !== undefined) saving.mutate({ [field]: typed }, { onSuccess: () => setTyped(undefined) });
  };
  return (
    <Form onSubmit={save}>
      <TextInput
        {...input}
        inputMode="url"
        value={typed ?? choice[field] ?? ""}
        error={saving.error?.message}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={save}
      />
    </Form>
  );
}

/** Folded away, except where one switch is all that it takes, and when a link leads to it. */
function AnswersBack({ to }: { to: Target }) {
  const asked = useRoute()[3] === "answers";
  return (
    <Paper withBorder style={{ overflow: "hidden" }}>
      <Accordion order={3} defaultValue={to === "shopify" || to === "wordpress" || asked ? "answers" : null}>
        <Accordion.Item value="answers" bd={0}>
          <Accordion.Control>
            <Text span fw={650}>
              Bring the answers back
            </Text>{" "}
            <Text span size="sm" c="dimmed" ml={6}>
              Optional: see what the finder earns, or run an A/B test.
            </Text>
          </Accordion.Control>
          <Accordion.Panel>
            <TrackingSettings to={to} />
          </Accordion.Panel>
        </Accordion.Item>
      </Accordion>
    </Paper>
  );
}

function Contents({ query: { data, error, isPending } }: { query: ReturnType<typeof useContents> }) {
  return (
    <Card title="What is in it" note="Anyone can read these files. Sizes are of the whole finder, compressed.">
      {(isPending || error) && <Pending doing="Working out what is in it" error={error} />}
      <Stack gap={8}>
        {data?.contents.map(({ name, detail, gzipped }) => (
          <div key={name}>
            <Group justify="space-between" wrap="nowrap" align="baseline">
              <Strong>{name}</Strong>
              <Hint flex="none">{kilobytes(Math.max(100, gzipped))}</Hint>
            </Group>
            <Hint>{detail}</Hint>
          </div>
        ))}
      </Stack>
      <Divider my="sm" />
      <Strong>Never in it</Strong>
      <Hint>
        Shoppers, orders, review text, costs, unpublished products, and any column that is neither on your site nor
        approved by you.
      </Hint>
    </Card>
  );
}
