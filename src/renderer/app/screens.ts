import {
  IconChartBar,
  IconMessageQuestion,
  IconPalette,
  IconSitemap,
  IconTable,
  IconUpload,
} from "@tabler/icons-react";
import type { ComponentType } from "react";
import { lazyComponent } from "../ui/lazyComponent.tsx";

/** `name` is its part of the address. A screen `ofShop` needs no finder. */
function screen(name: string, label: string, load: () => Promise<ComponentType>, { ofShop = false } = {}) {
  return { name, label, ofShop, Screen: lazyComponent(load) };
}

const OF_SHOP = { ofShop: true };
const sources = () => import("../screens/questions/SourceScreens.tsx");

/** In the order of the merchandiser's work. A tab opens on its first screen. */
export const TABS = [
  {
    label: "Data",
    Icon: IconTable,
    screens: [screen("data", "Data", async () => (await import("../screens/data/DataScreen.tsx")).DataScreen, OF_SHOP)],
  },
  {
    label: "Questions",
    Icon: IconMessageQuestion,
    screens: [
      screen(
        "questions",
        "List",
        async () => (await import("../screens/questions/QuestionsScreen.tsx")).QuestionsScreen,
      ),
      screen("grid", "Grid", async () => (await import("../screens/questions/GridScreen.tsx")).GridScreen),
      screen(
        "wording",
        "Wording and languages",
        async () => (await import("../screens/wording/WordingScreen.tsx")).WordingScreen,
      ),
      screen("needs", "Needs from reviews", async () => (await sources()).NeedsScreen, OF_SHOP),
      screen("sizes", "Size charts", async () => (await sources()).SizeChartsScreen, OF_SHOP),
    ],
  },
  {
    label: "Flowchart",
    Icon: IconSitemap,
    screens: [
      screen(
        "flowchart",
        "Flowchart",
        async () => (await import("../screens/flowchart/FlowchartScreen.tsx")).FlowchartScreen,
      ),
    ],
  },
  {
    label: "Design",
    Icon: IconPalette,
    screens: [screen("look", "Design", async () => (await import("../screens/look/LookScreen.tsx")).LookScreen)],
  },
  {
    label: "Insights",
    Icon: IconChartBar,
    screens: [
      screen("quality", "Quality", async () => (await import("../screens/quality/QualityScreen.tsx")).QualityScreen),
      screen("results", "Results", async () => (await import("../screens/results/ResultsScreen.tsx")).ResultsScreen),
      screen("cases", "Cases", async () => (await import("../screens/cases/CasesScreen.tsx")).CasesScreen, OF_SHOP),
    ],
  },
  {
    label: "Publish",
    Icon: IconUpload,
    screens: [
      screen("export", "Publish", async () => (await import("../screens/export/ExportScreen.tsx")).ExportScreen),
    ],
  },
];
