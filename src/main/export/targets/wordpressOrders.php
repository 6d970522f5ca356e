<?php
// Saves a shopper's visit to a product finder on the WooCommerce order, so that it comes out in the orders export.
// Every finder's plugin has this file. They all do the same, and only the first finds anything to do.

defined('ABSPATH') || exit;

(static function () {
    // The finder sets these once the shopper has consented.
    $cookies = static fn () => preg_grep('/^_asktree_\d+(_test)?$/D', array_keys($_COOKIE));

    $save = static function ($order) use ($cookies) {
        // The shopper may have withdrawn that consent on another page.
        if (function_exists('wp_has_consent') && !wp_has_consent('statistics')) {
            return;
        }
        $values = array_filter(array_map(static fn ($name) => $_COOKIE[$name], $cookies()), 'is_string');
        // A cookie can hold anything, so only words in the form of a report are kept.
        $reports = preg_grep(
            '/^at1\.[\da-z]{8}\.[\da-z]{14}\.[\da-z]{1,4}\.[wfcb][\dA-Za-z]{0,400}\.[\da-z]{4}$/D',
            explode(' ', implode(' ', $values))
        );
        $visit = implode(' ', array_slice(array_unique($reports), 0, 20));
        if ($visit === '' || $visit === $order->get_meta('asktree')) {
            return;
        }
        $order->update_meta_data('asktree', $visit);
        $order->save_meta_data();
        // WebToffee's free exporter writes an order's notes, but not its custom fields. Shoppers do not see this note.
        $order->add_order_note('Product finder visit, for Asktree: ' . $visit);
    };
    add_action('woocommerce_checkout_order_created', $save);
    add_action('woocommerce_store_api_checkout_order_processed', $save);

    // Not before the thank-you page, since a payment that fails may be tried again as a new order.
    add_action('template_redirect', static function () use ($cookies) {
        if (function_exists('is_order_received_page') && is_order_received_page()) {
            foreach ($cookies() as $name) {
                setcookie($name, '', 1, '/');
            }
        }
    });

    add_filter('woocommerce_report_orders_export_columns', static fn ($columns) => $columns + array('asktree' => 'asktree'));
    add_filter('woocommerce_report_orders_prepare_export_item', static function ($row, $item) {
        $order = wc_get_order($item['order_id']);
        return $row + array('asktree' => $order ? $order->get_meta('asktree') : '');
    }, 10, 2);

    add_filter('woocommerce_privacy_remove_order_personal_data_meta', static fn ($fields) => $fields + array('asktree' => 'text'));
})();
