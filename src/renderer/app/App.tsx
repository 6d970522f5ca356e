import { Box } from "@mantine/core";
import { ProjectScreen } from "./ProjectScreen.tsx";
import { SchemeMenu } from "./colourScheme.tsx";
import { Contained } from "../ui/ErrorBoundary.tsx";
import { JobDialog } from "./JobDialog.tsx";
import { useRoute } from "../ui/route.ts";
import { UnseenFailure } from "./UnseenFailure.tsx";
import { WelcomeScreen } from "../screens/welcome/WelcomeScreen.tsx";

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
