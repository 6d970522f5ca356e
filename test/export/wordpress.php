<?php
// A stand-in for the few WordPress functions that the plugin calls: php wordpress.php CONTENT PLUGIN.php...
define('ABSPATH', __DIR__);
set_error_handler(function ($level, $message) { throw new ErrorException($message); });
$shortcodes = $scripts = array();

function add_shortcode($tag, $callback) { $GLOBALS['shortcodes'][$tag] = $callback; }
function shortcode_atts($defaults, $given, $tag) { return array_merge($defaults, array_intersect_key((array) $given, $defaults)); }
function wp_enqueue_script($handle, $src, $needs, $version, $inFooter) { $GLOBALS['scripts'][$handle] = "$src?ver=$version"; }
function plugins_url($path, $plugin) { return '/wp-content/plugins/' . basename(dirname($plugin)) . "/$path"; }
function home_url($path) { return "/blog$path"; }
function get_bloginfo($what) { return 'en-US'; }
function esc_attr($text) { return htmlspecialchars($text, ENT_QUOTES); }
function esc_url($url) { return esc_attr($url); }

foreach (array_slice($argv, 2) as $plugin) require $plugin;

echo '<!doctype html><title>A page</title>';
echo preg_replace_callback('/\[(\w+)(?: (\w+)="([^"]*)")?\]/', function ($found) {
    // Before version 6.5, a shortcode with no attributes is given an empty string.
    return $GLOBALS['shortcodes'][$found[1]](isset($found[2]) ? array($found[2] => $found[3]) : '');
}, $argv[1]);
foreach ($scripts as $src) echo '<script src="' . esc_url($src) . '"></script>';
