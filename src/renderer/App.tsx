import { Box } from "@mantine/core";
import { ProjectScreen } from "./project/ProjectScreen.tsx";
import { SchemeMenu } from "./shell/colourScheme.tsx";
import { Contained } from "./shell/Contained.tsx";
import { JobDialog } from "./shell/JobDialog.tsx";
import { useRoute } from "./shell/route.ts";
import { UnseenFailure } from "./shell/UnseenFailure.tsx";
import { WelcomeScreen } from "./welcome/WelcomeScreen.tsx";

export function App() {
  const [section, id, tab] = useRoute();
  return (
    <>
      <Contained what="Asktree" retryOn={id}>
        {section === "projects" && id ? (
          <ProjectScreen key={id} id={id} tab={tab} />
        ) : (
          <>
            <WelcomeScreen action={section} />
            <Box pos="absolute" top={12} right={16}>
              <SchemeMenu />
            </Box>
          </>
        )}
      </Contained>
      <JobDialog />
      <UnseenFailure />
    </>
  );
}
