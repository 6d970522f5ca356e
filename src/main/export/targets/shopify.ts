import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { armsOf } from "../../../core/publish/export/arms.ts";
import { namesOf } from "../../../core/publish/export/slug.ts";
import { InputError } from "../../../core/lib/inputError.ts";
import { sum } from "../../../core/lib/numbers.ts";
import { kilobytes } from "../../../core/lib/text.ts";
import type { Bundle } from "../../../walk/bundle.ts";
import type { Part } from "../../../walk/parts.ts";
import { dataScript, literalOf, partsOf, served } from "../dataFiles.ts";
import { escaped, MARK, scripts } from "../mark.ts";
import { fingerprint, gzippedSize } from "../measures.ts";
import { inlineScript, WIDGET_SCRIPTS } from "../widgetScripts.ts";
import type { ExportFiles } from "../writeExport.ts";

const LARGEST_ASSET = 20_000_000;
/** Gzipped. A finder that is loaded by branch usually stays under this. */
const HEAVY = 150_000;

type Names = ReturnType<typeof namesOf>;

/** Laid out as a theme is, so that it can be exported straight into one, beside other finders. */
export function shopify(bundle: Bundle, finder: string): ExportFiles {
  const names = namesOf(finder);
  const assets = scripts(assetsOf(bundle, names.asset), "assets/");
  if (Object.values(assets).some(({ length }) => length > LARGEST_ASSET))
    throw new InputError(
      "This finder's data is over Shopify's limit of 20 MB a file. Make a finder for each part of the catalog.",
    );
  const download = sum(Object.values(assets).map(gzippedSize));
  return {
    files: { ...assets, [`sections/${names.section}`]: section(names) },
    warnings: download > HEAVY ? [heavyText(download)] : [],
    leftovers: (folder) =>
      new RegExp(`^assets/(${partsOf(names.asset)}${sharesWidget(folder, names) ? "" : "|asktree(?!-finder-).*"})$`),
  };
}

function heavyText(download: number): string {
  return `A shopper downloads ${kilobytes(download)} to finish, since a theme gets every product in one file. A finder for each department is lighter, and so is one that asks the type first and is exported for any website.`;
}

/**
 * Each asset is an upload by hand, so there are two. `STEM.js` has all that the first question needs. The other has the
 * extras and the rest of a large finder, and is named by its content.
 */
function assetsOf(bundle: Bundle, stem: string): Record<string, string> {
  const atOnce = new Set([
    "asktree.js",
    bundle.tracking && "asktree-tracking.js",
    armsOf(bundle).some(({ look }) => look?.openingScreen) && "asktree-welcome.js",
  ]);
  const widget = (isAtOnce: boolean) =>
    Object.entries(WIDGET_SCRIPTS).flatMap(([name, code]) => (atOnce.has(name) === isAtOnce ? code : []));
  const parts: Part[] = [];
  const unnamed = `${stem}.${fingerprint("")}.js`;
  const first = served(bundle, (part) => `${unnamed}#${parts.push(part) - 1}`, Infinity);
  const later = [
    ...widget(false),
    ...parts.map(
      (part, at) => `(Asktree.packedParts ??= {})[new URL("#${at}", document.currentScript.src)] = ${literalOf(part)};`,
    ),
  ].join("\n");
  const name = `${stem}.${fingerprint(later)}.js`;
  return {
    [name]: later,
    [`${stem}.js`]: [
      `(this.Asktree ??= {}).extrasAt ??= new URL("${name}", document.currentScript.src).href;`,
      dataScript(first, new Set([unnamed])).replaceAll(unnamed, name),
      ...widget(true),
    ].join("\n"),
  };
}

/** Whether another finder's section, from an older Asktree, still loads the widget as files of its own. */
function sharesWidget(theme: string, { section: own }: Names): boolean {
  return readdirSync(join(theme, "sections"), { withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== own)
    .some(({ name }) => readFileSync(join(theme, "sections", name), "utf8").includes("'asktree.js'"));
}

/**
 * The merchandiser's only words in it are the section's name, in the schema, where nothing that Liquid reads is left bare.
 * It has the pop-up's code, since only the section knows whether that is needed before the first question.
 */
function section({ asset, slug, sectionName }: Names): string {
  const name = JSON.stringify(sectionName).replaceAll(/[{}%<]/g, escaped);
  return `{% comment %} ${MARK} {% endcomment %}
{% if section.settings.popup != blank %}
  {% raw %}${inlineScript(WIDGET_SCRIPTS["asktree-popup.js"])}{% endraw %}
{% endif %}
<script src="{{ '${asset}.js' | asset_url }}" defer></script>
<div data-asktree-section style="max-width: {{ section.settings.width }}px; margin: 2rem auto;">
  {% if section.settings.heading != blank %}
    <h2 style="margin: 0 16px;">{{ section.settings.heading | escape }}</h2>
  {% endif %}
  <asktree-finder
    id="asktree-${slug}"
    src="{{ '${asset}.js' | asset_url }}"
    lang="{{ request.locale.iso_code | escape }}"
    {% if section.settings.popup != blank %}
      popup="{{ section.settings.popup | escape }}"
    {% endif %}
  >
    {% if request.design_mode %}
      <p>Save, and reload the editor, to see the finder here.</p>
    {% endif %}
  </asktree-finder>
</div>

{% schema %}
{
  "name": ${name},
  "tag": "section",
  "limit": 1,
  "settings": [
    { "type": "text", "id": "heading", "label": "Heading" },
    { "type": "text", "id": "popup", "label": "Button text", "info": "Fill this in to show a button that opens the finder." },
    { "type": "range", "id": "width", "label": "Width", "min": 400, "max": 1600, "step": 40, "unit": "px", "default": 960 }
  ],
  "presets": [{ "name": ${name} }]
}
{% endschema %}
`;
}
