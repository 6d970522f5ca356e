import { ProjectScreen } from "./project/ProjectScreen.tsx";
import { JobDialog } from "./shell/JobDialog.tsx";
import { useRoute } from "./shell/route.ts";
import { WelcomeScreen } from "./welcome/WelcomeScreen.tsx";

export function App() {
  const [section, id, tab] = useRoute();
  return (
    <>
      {section === "projects" && id ? <ProjectScreen key={id} id={id} tab={tab} /> : <WelcomeScreen action={section} />}
      <JobDialog />
    </>
  );
}
