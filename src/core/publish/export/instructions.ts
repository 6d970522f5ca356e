import { escapeUTF8 } from "entities/escape";
import { namesOf } from "./slug.ts";
import type { Target } from "./targets.ts";

type Instruction = { text: string; snippet?: string };

/** How to put an export on the shop's site, and how to bring it up to date later. */
export type Instructions = { steps: Instruction[]; update: string };

type Site = ReturnType<typeof namesOf> & { finder: string; hostedAt?: string };

const BY_TARGET: Record<Target, (site: Site) => Instructions> = {
  folder: (site) => onAnyHost(site, `Upload the files to a folder named ${site.slug} on your site.`),
  zip: (site) =>
    onAnyHost(site, `Upload ${site.slug}.zip to your site, and unpack it into a folder named ${site.slug}.`),

  html: ({ slug }) => ({
    steps: [{ text: `Open ${slug}.html in any browser, send it to someone, or upload it as a page of your site.` }],
    update: `replace ${slug}.html`,
  }),

  shopify: ({ section, sectionName, asset }) => ({
    steps: [
      { text: "In Shopify, go to Online Store, then Themes. In your theme's menu, choose Edit code." },
      { text: "Upload the two files of the exported assets folder to the theme's assets folder." },
      {
        text: `In the theme's sections folder, add a file named ${section}, and paste in the exported file of that name.`,
      },
      { text: `In the theme editor, open a page, choose Add section, and pick "${sectionName}".` },
    ],
    update: replaceData(asset, "among the theme's assets"),
  }),

  wordpress: ({ plugin, shortcode }) => ({
    steps: [
      {
        text: `In WordPress, go to Plugins, Add Plugin, then Upload Plugin. Choose ${plugin}.zip, install it and activate it.`,
      },
      {
        text: "Add a Shortcode block where the finder should appear, and paste this into it.",
        snippet: `[${shortcode}]`,
      },
      { text: "Or show a button that opens the finder.", snippet: `[${shortcode} popup="Help me choose"]` },
    ],
    update: `upload the new ${plugin}.zip, letting it replace the installed plugin`,
  }),

  iframe: ({ finder, slug, tag, hostedAt = `https://your-host.example/${slug}/` }) => ({
    steps: [
      {
        text: `Wix and Squarespace cannot hold these files. Upload them to any web host, so that they are at ${hostedAt}`,
      },
      {
        text: "On Squarespace, add a Code block and paste this into it. It works on most other site builders too.",
        snippet: `<iframe src="${escapeUTF8(hostedAt)}index.html" title="${escapeUTF8(finder)}" width="100%" height="720" style="border:0" allow="clipboard-write"></iframe>
<script src="${escapeUTF8(hostedAt)}asktree-frame.js" defer></script>`,
      },
      {
        text: "On Wix, pasted code keeps a fixed height. Add a Custom Element instead (under Embed Code), with this as its Server URL.",
        snippet: `${hostedAt}asktree-frame.js`,
      },
      { text: "Give the Custom Element this Tag Name.", snippet: tag },
    ],
    update: replaceData("finder", "on the host"),
  }),

  headless: ({ slug }) => ({
    steps: [
      { text: `Copy the files into your storefront's code, and serve finder.json at /${slug}/finder.json.` },
      {
        text: "Walk it with the module, which brings its own TypeScript types. finder.schema.json describes the data.",
        snippet: `import { parseFinder, view } from "./asktree-walk.mjs";

const finder = parseFinder(await (await fetch("/${slug}/finder.json")).text());
const { question, products } = view(finder, []);
// A reply per screen: the places of the answers chosen, or null for "Not sure".
const next = view(finder, question ? [[question.answers[0].place]] : []);`,
      },
    ],
    update: "replace finder.json",
  }),
};

/** `hostedAt` is the address of the folder that will hold the files. */
export function instructionsFor(target: Target, finder: string, hostedAt?: string): Instructions {
  return BY_TARGET[target]({ ...namesOf(finder), finder, hostedAt });
}

function onAnyHost({ slug, hostedAt }: Site, upload: string): Instructions {
  const folder = escapeUTF8(hostedAt ?? `/${slug}/`);
  return {
    steps: [
      { text: hostedAt ? `Put the files on your site, so that they are at ${hostedAt}` : upload },
      {
        text: "Link to that folder, or paste these two lines where the finder should appear.",
        snippet: `<script src="${folder}asktree.js" defer></script>\n<asktree-finder src="${folder}finder.js"></asktree-finder>`,
      },
    ],
    update: replaceData("finder", "on your site"),
  };
}

function replaceData(stem: string, where: string): string {
  return `replace ${stem}.js ${where}. If the export lists other files as changed, upload those first`;
}
