import { Button, Group, NavLink, Paper, Stack, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { IconArrowRight, IconFolderOpen, IconPlus, IconSitemap } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { answer, api, useHome } from "../../ui/api.ts";
import { MadeUpBadge } from "../../ui/MadeUpBadge.tsx";
import { PathDialog } from "../../ui/PathDialog.tsx";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { navigate } from "../../ui/route.ts";
import { Illustration } from "./Illustration.tsx";
import classes from "./welcome.module.css";

type Way = { by: "sample" } | { by: "open" | "new"; path: string };

/** `action` comes from the address, so that the desktop menu can start the same dialogs as the buttons. */
export function WelcomeScreen({ action }: { action: string | undefined }) {
  useDocumentTitle("Asktree");
  const home = useHome();
  const enter = useMutation({
    mutationFn: (way: Way) =>
      way.by === "sample" ? answer(api.sample.$post()) : answer(api[way.by].$post({ json: { path: way.path } })),
    onSuccess: (project) => project && navigate("projects", project.id),
    onError: () => navigate(),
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
            Drop in your catalog, orders and reviews. Asktree finds the questions that lead each shopper to the right
            product. Your files stay on this computer.
          </Text>
        </Stack>
        <Group gap="sm">
          <Button size="md" leftSection={<IconPlus size={18} />} onClick={() => navigate("new")}>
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
        <Problem error={enter.error ?? home.error} />
        {home.data && home.data.recent.length > 0 && (
          <section>
            <Title order={2} fz="sm" c="dimmed" mb={4}>
              Recent projects
            </Title>
            {home.data.recent.map(({ name, path, opened }) => (
              <NavLink
                key={path}
                component="button"
                className={classes.recent}
                label={name}
                title={path}
                noWrap
                leftSection={<IconSitemap size={18} />}
                rightSection={
                  <Text size="xs" c="dimmed">
                    {new Date(opened).toLocaleDateString(undefined, { dateStyle: "medium" })}
                  </Text>
                }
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
          <Text size="sm" c="dimmed" mb="md">
            See a finder learned from an invented bike shop, with its own catalog, shoppers, orders and reviews.
          </Text>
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
          onClose={() => history.back()}
        />
      )}
    </main>
  );
}
