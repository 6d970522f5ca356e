import { namesOf } from "../../../core/publish/export/slug.ts";
import { InputError } from "../../../core/lib/inputError.ts";
import type { Bundle } from "../../../walk/bundle.ts";
import { dataFiles, partsOf } from "../dataFiles.ts";
import { escaped, MARK, scripts } from "../mark.ts";
import { WIDGET_SCRIPTS } from "../widgetScripts.ts";
import type { ExportFiles } from "../writeExport.ts";

const LARGEST_ASSET = 20_000_000;

/** Laid out as a theme is, so that it can be exported straight into one, beside other finders. */
export function shopify(bundle: Bundle, finder: string): ExportFiles {
  const names = namesOf(finder);
  const data = dataFiles(bundle, names.asset, "assets/");
  if (Object.values(data).some(({ length }) => length > LARGEST_ASSET))
    throw new InputError(
      "This finder's data is over Shopify's limit of 20 MB a file. Make a finder for each part of the catalog.",
    );
  return {
    files: { ...scripts(WIDGET_SCRIPTS, "assets/"), ...data, [`sections/${names.section}`]: section(names) },
    leftovers: new RegExp(`^assets/(${partsOf(names.asset)}|asktree-(?!finder-).*)$`),
  };
}

/** The merchandiser's only words in it are the section's name, in the schema, where nothing that Liquid reads is left bare. */
function section({ asset, slug, sectionName }: ReturnType<typeof namesOf>): string {
  const name = JSON.stringify(sectionName).replaceAll(/[{}%<]/g, escaped);
  return `{% comment %} ${MARK} {% endcomment %}
<script src="{{ 'asktree.js' | asset_url }}" defer></script>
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
