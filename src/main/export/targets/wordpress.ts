import { escapeUTF8 } from "entities/escape";
import { version } from "../../../../package.json";
import { namesOf } from "../../../core/publish/export/slug.ts";
import type { Bundle } from "../../../walk/bundle.ts";
import { dataFiles } from "../dataFiles.ts";
import { MARK, scripts } from "../mark.ts";
import { WIDGET_SCRIPTS, WIDGET_VERSION } from "../widgetScripts.ts";
import type { ExportFiles } from "../writeExport.ts";
import { zipOf } from "../zip.ts";
import ORDERS from "./wordpressOrders.php?raw";

export function wordpress(bundle: Bundle, finder: string): ExportFiles {
  const { plugin } = namesOf(finder);
  const data = dataFiles(bundle, "finder", `${plugin}/`);
  const savesOrders = Boolean(bundle.tracking?.cart);
  const inside = {
    [`${plugin}/${plugin}.php`]: pluginCode(finder, savesOrders),
    ...(savesOrders && { [`${plugin}/orders.php`]: ORDERS }),
    ...scripts(WIDGET_SCRIPTS, `${plugin}/`),
    ...data,
  };
  return { files: { [`${plugin}.zip`]: zipOf(inside) } };
}

/** It declares no function or class, so that any number of finders can be installed together. */
function pluginCode(finder: string, savesOrders: boolean): string {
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
${savesOrders ? "\nrequire __DIR__ . '/orders.php';\n" : ""}
add_shortcode('${shortcode}', static function ($given) {
    $defaults = array('popup' => '', 'consent' => '', 'lang' => get_bloginfo('language'));
    $attributes = shortcode_atts($defaults, $given, '${shortcode}') + array('shop' => home_url('/'));
    wp_enqueue_script('${plugin}', plugins_url('asktree.js', __FILE__), array(), '${WIDGET_VERSION}', true);
    if (function_exists('wc_get_cart_url')) {
        $attributes['cart'] = wc_get_cart_url();
        // It redraws a classic theme's mini-cart, and WooCommerce no longer loads it on every page.
        wp_enqueue_script('wc-cart-fragments');
    }
    // Read from the file, so that caches notice when it alone is replaced.
    $version = substr((string) md5_file(__DIR__ . '/finder.js'), 0, 12) . '-${WIDGET_VERSION}';
    $html = '<asktree-finder id="${plugin}" src="' . esc_url(plugins_url('finder.js', __FILE__) . '?ver=' . $version) . '"';
    foreach (array_filter($attributes, 'strlen') as $name => $value) {
        $html .= sprintf(' %s="%s"', $name, esc_attr($value));
    }
    return $html . '></asktree-finder>';
});
`;
}
