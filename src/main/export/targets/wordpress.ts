import { escapeUTF8 } from "entities/escape";
import { version } from "../../../../package.json";
import { namesOf } from "../../../core/publish/export/slug.ts";
import type { Bundle } from "../../../walk/bundle.ts";
import { dataFiles } from "../dataFiles.ts";
import { MARK, scripts } from "../mark.ts";
import { WIDGET_SCRIPTS, WIDGET_VERSION } from "../widgetScripts.ts";
import type { ExportFiles } from "../writeExport.ts";
import { zipOf } from "../zip.ts";

export function wordpress(bundle: Bundle, finder: string): ExportFiles {
  const { plugin } = namesOf(finder);
  const data = dataFiles(bundle, "finder", `${plugin}/`);
  const inside = { [`${plugin}/${plugin}.php`]: pluginCode(finder), ...scripts(WIDGET_SCRIPTS, `${plugin}/`), ...data };
  return { files: { [`${plugin}.zip`]: zipOf(inside) } };
}

/** It declares no function or class, so that any number of finders can be installed together. */
function pluginCode(finder: string): string {
  const { plugin, shortcode } = namesOf(finder);
  // WordPress shows the header as HTML, and PHP would end the comment at a star and a slash.
  const name = escapeUTF8(finder).replaceAll("*", "&#42;").replaceAll(/\s/g, " ");
  return `<?php
/**
 * Plugin Name: Asktree: ${name}
 * Description: Shows this product finder wherever a page has the shortcode [${shortcode}].
 * Version: ${version}
 * Requires at least: 5.8
 * Requires PHP: 7.4
 * Update URI: false
 *
 * ${MARK}
 */

defined('ABSPATH') || exit;

add_shortcode('${shortcode}', static function ($given) {
    $settings = shortcode_atts(array('popup' => '', 'lang' => get_bloginfo('language')), $given, '${shortcode}');
    wp_enqueue_script('${plugin}', plugins_url('asktree.js', __FILE__), array(), '${WIDGET_VERSION}', true);
    // Read from the file, so that caches notice when it alone is replaced.
    $version = substr((string) md5_file(__DIR__ . '/finder.js'), 0, 12) . '-${WIDGET_VERSION}';
    return sprintf(
        '<asktree-finder id="${plugin}" src="%s" lang="%s" shop="%s"%s%s></asktree-finder>',
        esc_url(plugins_url('finder.js', __FILE__) . '?ver=' . $version),
        esc_attr($settings['lang']),
        esc_url(home_url('/')),
        function_exists('wc_get_cart_url') ? ' cart="' . esc_url(wc_get_cart_url()) . '"' : '',
        $settings['popup'] === '' ? '' : ' popup="' . esc_attr($settings['popup']) . '"'
    );
});
`;
}
