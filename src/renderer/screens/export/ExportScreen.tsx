import { Container, Stack } from "@mantine/core";
import { useState } from "react";
import { instructionsFor } from "../../../core/publish/export/instructions.ts";
import { isAwayFromShop, type Target } from "../../../core/publish/export/targets.ts";
import { type OpenProject, useFinder } from "../../ui/openProject.ts";
import { StaleNotice } from "../../ui/StaleNotice.tsx";
import { Card } from "../../ui/Card.tsx";
import { ChecklistSummary } from "../rules/ChecklistSummary.tsx";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { ScreenTitle } from "../../ui/ScreenTitle.tsx";
import { AddressField } from "./AddressField.tsx";
import { AnswersBack } from "./AnswersBack.tsx";
import { Contents } from "./Contents.tsx";
import classes from "./export.module.css";
import { SaveFiles } from "./SaveFiles.tsx";
import { Steps } from "./InstallSteps.tsx";
import { TargetChoice } from "./TargetChoice.tsx";
import { type Choice, useChoice, useChoosing, useContents } from "./useExport.ts";

export function ExportScreen({ project }: { project: OpenProject }) {
  const { data: choice, error } = useChoice(project);
  const stale = useFinder(project).data?.stale;
  return (
    <Container size={1160} py="lg">
      <Stack>
        <ScreenTitle title="Put the finder on your site" note="It is a few small files, with no server to run." />
        {stale && <StaleNotice project={project} />}
        <Problem error={error} />
        {choice && <Export key={choice.finder} project={project} choice={choice} />}
      </Stack>
    </Container>
  );
}

function Export({ project, choice }: { project: OpenProject; choice: Choice }) {
  const [to, setTo] = useState<Target>(choice.to ?? "folder");
  const [version, setVersion] = useState<string>();
  const choosing = useChoosing(project);
  const contents = useContents(project, version);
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
            <Problem error={choosing.error} />
            {contents.data?.relativeLinks && !onPlatform && (
              <AddressField
                project={project}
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
                project={project}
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
        {to !== "headless" && <AnswersBack key={to} project={project} shopify={to === "shopify"} />}
        <Card title="Save the files" note="An export replaces the last one here, and touches nothing else.">
          <SaveFiles key={to} project={project} choice={choice} to={to} version={version} onVersion={setVersion} />
        </Card>
        <Card title="Put it in place" note="You need to do this only once.">
          <Steps {...instructionsFor(to, choice.finder, to === "iframe" ? choice.hostedAt : undefined)} />
        </Card>
      </Stack>
      <Stack>
        <Card title="Checklist" note="Of the finder as it is now.">
          <ChecklistSummary project={project} />
        </Card>
        <Contents query={contents} />
      </Stack>
    </div>
  );
}
