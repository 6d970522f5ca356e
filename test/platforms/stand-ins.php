<?php
// Stand-ins for the plugins that Debian does not have, each with as little as a finder meets of it.

// WP_HTTP_BLOCK_EXTERNAL would turn each check for updates into a warning, and it lets a site call itself.
add_filter('pre_http_request', fn () => array('response' => array('code' => 503), 'headers' => array(), 'body' => ''));
add_filter('pre_wp_mail', '__return_true');
remove_action('wp_head', 'print_emoji_detection_script', 7);

// With ?optimized, as Autoptimize does: a plugin's script is served from a cache folder, wrapped and deferred.
add_filter('script_loader_tag', function ($tag, $handle, $src) {
    if (!isset($_GET['optimized']) || !str_starts_with($src, plugins_url())) return $tag;
    $code = file_get_contents(WP_PLUGIN_DIR . strtok(substr($src, strlen(plugins_url())), '?'));
    wp_mkdir_p(WP_CONTENT_DIR . '/cache');
    file_put_contents(WP_CONTENT_DIR . "/cache/$handle.js", "try{\n$code\n}catch(e){}");
    return '<script defer src="' . content_url("cache/$handle.js") . '"></script>';
}, 10, 3);

// The WP Consent API, behind a banner that asks first.
function wp_has_consent($category) { return ($_COOKIE["wp_consent_$category"] ?? '') === 'allow'; }
add_action('wp_footer', function () { ?>
    <script>
        function wp_has_consent(category) { return document.cookie.includes(`wp_consent_${category}=allow`); }
        function wp_set_consent(category, value) {
            document.cookie = `wp_consent_${category}=${value};path=/`;
            document.dispatchEvent(new Event("wp_listen_for_consent_change"));
        }
    </script>
<?php }, 100);

// The rest is WooCommerce. Its hooks have the names and arguments that its source gives them.
if (!get_option('woocommerce')) return;

function wc_get_cart_url() { return home_url('/basket/'); }
function is_order_received_page() { return isset($_GET['order-received']); }
function wc_get_order($id) { return new Order($id); }

class Order
{
    private $unsaved = array();
    function __construct(public $id) {}
    function get_meta($key) { return get_post_meta($this->id, $key, true); }
    function update_meta_data($key, $value) { $this->unsaved[$key] = $value; }
    function save_meta_data() { foreach ($this->unsaved as $key => $value) update_post_meta($this->id, $key, $value); }
    function add_order_note($note) { add_post_meta($this->id, 'note', $note); }
}

// A classic theme's mini-cart, which is redrawn only where this script is loaded.
add_action('wp_enqueue_scripts', function () {
    wp_register_script('wc-cart-fragments', false, array('jquery'), false, true);
    wp_add_inline_script('wc-cart-fragments', 'jQuery(document.body).on("wc_fragment_refresh", () => document.title = "Cart redrawn")');
});

add_action('rest_api_init', function () {
    $route = fn ($methods, $path, $callback) =>
        register_rest_route('wc/store/v1', $path, compact('methods', 'callback') + array('permission_callback' => '__return_true'));
    $route('GET', '/cart', fn () =>
        new WP_REST_Response(array('items' => get_option('cart', array())), 200, array('Nonce' => wp_create_nonce('wc_store_api'))));
    $route('POST', '/cart/add-item', function ($request) {
        if (!wp_verify_nonce($request->get_header('Nonce'), 'wc_store_api')) return new WP_REST_Response(null, 403);
        update_option('cart', array(...get_option('cart', array()), $request->get_json_params()));
        return new WP_REST_Response(null, 201);
    });
    // It answers with what the exporters would find on the order.
    $route('POST', '/checkout', function ($request) {
        $order = wc_get_order(wp_insert_post(array('post_type' => 'shop_order', 'post_title' => 'Order')));
        do_action(isset($request['classic']) ? 'woocommerce_checkout_order_created' : 'woocommerce_store_api_checkout_order_processed', $order);
        return array(
            'field' => $order->get_meta('asktree'),
            'notes' => get_post_meta($order->id, 'note'),
            'analytics' => array_combine(
                apply_filters('woocommerce_report_orders_export_columns', array('status' => 'Status')),
                apply_filters('woocommerce_report_orders_prepare_export_item', array('status' => 'completed'), array('order_id' => $order->id))
            ),
        );
    });
});
