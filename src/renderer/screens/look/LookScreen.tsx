import { Tabs } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import type { Look } from "../../../walk/look.ts";
import { type OpenProject, useFinder } from "../../ui/openProject.ts";
import { Problem } from "../../ui/ErrorAlert.tsx";
import { navigate, useRoute } from "../../ui/route.ts";
import classes from "./look.module.css";
import { LookPreview } from "./LookPreview.tsx";
import { ShopSettings } from "./ShopSettings.tsx";
import { StyleSettings } from "./StyleSettings.tsx";
import { type LookChange, saveLook, useLook } from "./useLook.ts";
import { WidgetTexts } from "./WidgetTexts.tsx";

const TABS = { style: "Style", texts: "Texts", shop: "Shop and extras" };

export function LookScreen({ project }: { project: OpenProject }) {
  const { data: view, error: unopened } = useFinder(project);
  const { data, error } = useLook(project);
  const asked = useRoute()[3];
  const [chosen, setChosen] = useState<string>();
  // What she is dragging shows at once, and is saved when she lets go.
  const [trial, setTrial] = useState<Look>();
  const saving = useMutation({ mutationFn: (change: LookChange) => saveLook(project, change) });
  const bundle = useMemo(() => view && { ...view.bundle, look: { ...view.bundle.look, ...trial } }, [view, trial]);
  if (!bundle || !data) return <Problem error={unopened ?? error} />;

  const language = bundle.languages?.find((tag) => tag === chosen) ?? bundle.languages?.[0];
  const save = (change: Omit<Look, "texts">) => {
    setTrial(change);
    saving.mutate(change, { onSettled: () => setTrial((latest) => (latest === change ? undefined : latest)) });
  };

  return (
    <div className={classes.screen}>
      <Tabs
        className={classes.settings}
        keepMounted={false}
        value={Object.keys(TABS).find((tab) => tab === asked) ?? "style"}
        onChange={(tab) => tab && navigate("projects", project.id, "look", tab)}
      >
        <Tabs.List grow aria-label="Settings">
          {Object.entries(TABS).map(([tab, label]) => (
            <Tabs.Tab key={tab} value={tab}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value="style">
          <Problem error={saving.error} />
          <StyleSettings project={project} look={{ ...data.look, ...trial }} onTry={setTrial} onSave={save} />
        </Tabs.Panel>
        <Tabs.Panel value="texts">
          <WidgetTexts project={project} language={language} />
        </Tabs.Panel>
        <Tabs.Panel value="shop">
          <ShopSettings project={project} view={data} />
        </Tabs.Panel>
      </Tabs>
      <LookPreview project={project} bundle={bundle} language={language} onLanguage={setChosen} />
    </div>
  );
}
