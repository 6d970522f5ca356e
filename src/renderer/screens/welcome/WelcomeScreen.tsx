import { Button, Group, NavLink, Paper, Stack, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { IconArrowRight, IconFolderOpen, IconPlus, IconSitemap } from "@tabler/icons-react";
import { AddressForm } from "../../ui/AddressForm.tsx";
import { api, fetchJson, useHome } from "../../ui/api.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { MadeUpBadge } from "../../ui/MadeUpBadge.tsx";
import { PathDialog } from "../../ui/PathDialog.tsx";
import { navigate } from "../../ui/route.ts";
import { Heading, Hint, Note } from "../../ui/text.ts";
import { useAsyncAction } from "../../ui/useAsyncAction.ts";
import classes from "./welcome.module.css";

type Way = { by: "sample" } | { by: "open" | "new"; path: string };

/** `action` comes from the address, so that the desktop menu can start the same dialogs as the buttons. */
export function WelcomeScreen({ action }: { action: string | undefined }) {
  useDocumentTitle("Asktree");
  const home = useHome();
  const enter = useAsyncAction(
    (way: Way) =>
      way.by === "sample" ? fetchJson(api.sample.$post()) : fetchJson(api[way.by].$post({ json: { path: way.path } })),
    {
      onSuccess: (project) => project && navigate("projects", project.id),
      // Our own dialog keeps what was typed. The system's has closed already.
      onError: (_, way) => (way.by !== "new" || home.data?.hasDialogs) && navigate(),
    },
  );

  const start = useAsyncAction((address: string) => fetchJson(api.shop.$post({ json: { address } })), {
    onSuccess: (project) => project && navigate("projects", project.id),
  });

  return (
    <main className={classes.screen}>
      <Stack gap="xl" className={classes.actions}>
        <Group gap="sm">
          <img src="/icon.svg" alt="" width={36} height={36} />
          <Text fw={700} fz={22}>
            Asktree
          </Text>
        </Group>
        <Stack gap="sm">
          <Title fz={36} lh={1.15}>
            A product finder that learns from your own shop
          </Title>
          <Text c="dimmed" size="lg">
            Paste your shop's address, or drop in your catalog, orders and reviews. Asktree finds the questions that
            lead each shopper to the right product. Your data stays on this computer.
          </Text>
        </Stack>
        <Stack gap="sm">
          <AddressForm
            label="Your shop's address"
            submit="Draft my finder"
            size="md"
            busy={start.isPending}
            onSubmit={(address) => start.mutate(address)}
          />
          <ErrorAlert error={start.error} title="Your shop was not read" />
        </Stack>
        <Group gap="sm">
          <Button size="md" variant="default" leftSection={<IconPlus size={18} />} onClick={() => navigate("new")}>
            New project
          </Button>
          <Button
            size="md"
            variant="default"
            leftSection={<IconFolderOpen size={18} />}
            onClick={() => navigate("open")}
          >
            Open…
          </Button>
        </Group>
        <ErrorAlert error={(action === "new" ? null : enter.error) ?? home.error} />
        {home.data && home.data.recent.length > 0 && (
          <section>
            <Heading order={2} c="dimmed" mb={4}>
              Recent projects
            </Heading>
            {home.data.recent.map(({ name, path, opened }) => (
              <NavLink
                key={path}
                component="button"
                className={classes.recent}
                label={name}
                title={path}
                noWrap
                leftSection={<IconSitemap size={18} />}
                rightSection={<Hint>{new Date(opened).toLocaleDateString(undefined, { dateStyle: "medium" })}</Hint>}
                onClick={() => enter.mutate({ by: "open", path })}
              />
            ))}
          </section>
        )}
      </Stack>

      <div className={classes.sample}>
        <Illustration />
        <Paper shadow="sm" p="lg" radius="lg" maw={440}>
          <Group gap="xs" mb={4}>
            <Title order={2} fz="lg">
              No files to hand?
            </Title>
            <MadeUpBadge />
          </Group>
          <Note mb="md">
            See a finder learned from an invented bike shop, with its own catalog, shoppers, orders and reviews.
          </Note>
          <Button
            fullWidth
            size="md"
            variant="light"
            rightSection={<IconArrowRight size={18} />}
            onClick={() => enter.mutate({ by: "sample" })}
          >
            Try the sample shop
          </Button>
        </Paper>
      </div>

      {home.data && (action === "new" || action === "open") && (
        <PathDialog
          key={action}
          purpose={action}
          folder={home.data.folder}
          onChosen={(path) => enter.mutate({ by: action, path })}
          action={action === "new" && enter.variables?.by === "new" ? enter : undefined}
          onClose={() => {
            enter.reset();
            history.back();
          }}
        />
      )}
    </main>
  );
}

const BRANCHES = [
  { answer: "In town", next: "What do you carry?", y: 20 },
  { answer: "On trails", next: "How much have you ridden?", y: 120 },
  { answer: "On open roads", next: "How far do you go?", y: 220 },
];

/** A drawing of what a finder is, not one that was learned. */
function Illustration() {
  return (
    <svg viewBox="0 0 480 312" className={classes.illustration} aria-hidden>
      {BRANCHES.map(({ answer, next, y }, index) => (
        <g key={answer} data-lit={index === 0 || undefined}>
          <path d={`M186 156C226 156 216 ${y + 36} 256 ${y + 36}`} />
          <rect x={256} y={y} width={222} height={72} rx={12} />
          <text x={274} y={y + 29} className={classes.small}>
            {answer}
          </text>
          <text x={274} y={y + 51}>
            {next}
          </text>
        </g>
      ))}
      <g data-lit>
        <rect x={2} y={120} width={184} height={72} rx={12} />
        <text x={20} y={149} className={classes.small}>
          Start
        </text>
        <text x={20} y={171}>
          Where do you ride?
        </text>
      </g>
    </svg>
  );
}
