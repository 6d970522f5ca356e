import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

/** Any unpacked WordPress that has a theme will do. */
const WORDPRESS = process.env.WORDPRESS ?? "/opt/asktree-wordpress";

/** A new WordPress in the subfolder /blog/ of a site on this machine, with stand-ins.php in it. It cannot call out. */
export async function startWordPress({ folder, start }) {
  if (!existsSync(WORDPRESS)) throw new Error(`There is no WordPress in ${WORDPRESS}. .ci/install unpacks one.`);
  const [root, data, socket, log] = ["site/blog", "data", "socket", "php.log"].map((name) => join(folder, name));
  mkdirSync(data);
  const database = start(
    "/usr/sbin/mariadbd",
    [
      "--no-defaults",
      `--datadir=${data}`,
      `--socket=${socket}`,
      "--skip-networking",
      "--skip-grant-tables",
      "--innodb-log-file-size=8M",
      "--innodb-flush-log-at-trx-commit=0",
      ...(process.getuid() === 0 ? ["--user=root"] : []),
    ],
    /ready for connections/,
  );
  cpSync(WORDPRESS, root, { recursive: true, verbatimSymlinks: true });
  cpSync(join(import.meta.dirname, "stand-ins.php"), join(root, "wp-content/mu-plugins/stand-ins.php"));
  const server = ["-d", "opcache.revalidate_freq=0", "-S", "127.0.0.1:0", "-t", join(folder, "site")];
  const [[origin]] = await Promise.all([start("php", server, /http:\/\/127\.0\.0\.1:\d+(?=\))/), database]);

  const settings = {
    DB_HOST: `localhost:${socket}`,
    DB_NAME: "wordpress",
    DB_USER: "root",
    DB_PASSWORD: "",
    DB_CHARSET: "utf8mb4",
    WP_HOME: `${origin}/blog`,
    WP_SITEURL: `${origin}/blog`,
    WP_HTTP_BLOCK_EXTERNAL: true,
    DISABLE_WP_CRON: true,
    FS_METHOD: "direct",
    WP_DEBUG: true,
    WP_DEBUG_DISPLAY: false,
    WP_DEBUG_LOG: log,
  };
  const defined = Object.entries(settings).map(([name, value]) => `define('${name}', ${JSON.stringify(value)});\n`);
  writeFileSync(log, "");
  writeFileSync(
    join(root, "wp-config.php"),
    `<?php\n${defined.join("")}$table_prefix = 'wp_';\nrequire_once ABSPATH . 'wp-settings.php';\n`,
  );

  /** Runs PHP inside WordPress, with `$given` set, and gives what it returns. */
  async function run(code, given = null, before = "") {
    const program = `$_SERVER['HTTP_HOST'] = '${new URL(origin).host}'; ${before}
      require '${root}/wp-load.php';
      require_once ABSPATH . 'wp-admin/includes/admin.php';
      echo json_encode((function ($given) { ${code} })(json_decode($argv[1], true)));`;
    return JSON.parse((await promisify(execFile)("php", ["-r", program, "--", JSON.stringify(given)])).stdout);
  }

  await run(
    `require ABSPATH . 'wp-admin/includes/upgrade.php';
    wp_install('A made-up shop', 'admin', 'admin@shop.example', false, '', 'made-up');
    update_option('permalink_structure', '/%postname%/');
    update_option('show_avatars', 0);`,
    null,
    `define('WP_INSTALLING', true);
    (new mysqli('localhost', 'root', '', '', 0, '${socket}'))->query('CREATE DATABASE wordpress');`,
  );

  return {
    home: `${origin}/blog/`,
    root,
    run,

    /** As "Upload Plugin" does, replacing an earlier one. It gives the plugin's header, as WordPress reads it. */
    install(zip) {
      writeFileSync(join(folder, "upload.zip"), zip);
      return run(
        `require ABSPATH . 'wp-admin/includes/class-wp-upgrader.php';
        $upgrader = new Plugin_Upgrader(new Automatic_Upgrader_Skin());
        $upgrader->install($given, array('overwrite_package' => true));
        $plugin = $upgrader->plugin_info();
        return activate_plugin($plugin) ?? get_plugin_data(WP_PLUGIN_DIR . "/$plugin", false);`,
        join(folder, "upload.zip"),
      );
    },

    /** Publishes a page with a Shortcode block for each, and gives its address. */
    publish: (...shortcodes) =>
      run(
        `$page = array('post_type' => 'page', 'post_status' => 'publish', 'post_title' => 'Find yours', 'post_content' => $given);
        return get_permalink(wp_insert_post(wp_slash($page)));`,
        shortcodes.map((code) => `<!-- wp:shortcode -->\n${code}\n<!-- /wp:shortcode -->`).join("\n\n"),
      ),

    /** Debian's WordPress is older than its PHP, and has deprecations of its own. */
    complaints: () =>
      readFileSync(log, "utf8")
        .split("\n")
        .filter((line) => line && (!line.includes("Deprecated") || line.includes("/plugins/"))),
  };
}
