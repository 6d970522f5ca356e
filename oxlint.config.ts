import { defineConfig, type OxlintOverride } from "oxlint";

type Ban = { group: string[]; message: string; allowTypeImports?: boolean };

/** In the order of the data. Each imports only those before it. */
const CORE = [
  "lib",
  "shop",
  "ingest",
  "questions",
  "finder",
  "ranking",
  "flowchart",
  "publish",
  "cases",
  "analysis",
  "sample",
];

const MAIN = ["lib", "sources", "store", "model", "export", "usecases", "jobs", "server", "cli", "electron"];

const NO_ELECTRON: Ban = {
  group: ["electron", "**/renderer/**", "**/src/widget/**", "../../widget/**"],
  message: "Only src/main/electron loads Electron, and nothing here loads the page.",
};

/** Each imports only those before it. The flowchart is last, because it lists the panels of the others. */
const SCREENS = [
  "welcome",
  "import",
  "data",
  "cases",
  "quality",
  "results",
  "rules",
  "wording",
  "look",
  "export",
  "history",
  "editing",
  "questions",
  "insight",
  "flowchart",
];

const SERVER: Ban = {
  group: ["node:*", "electron", "**/main/**"],
  allowTypeImports: true,
  message: "The page reaches the main process over HTTP only.",
};

const NO_STATE = "A route keeps no state: see jobs/session.ts and lib/cache.ts.";

const IMPURE: Ban = {
  group: [
    "node:*",
    "better-sqlite3",
    "electron",
    "hono",
    "hono/*",
    "react",
    "**/main/**",
    "**/renderer/**",
    "**/widget/**",
  ],
  message: "The core is pure: no Node, DOM or SQL.",
};

function banning(files: string, ...patterns: Ban[]): OxlintOverride {
  return { files: [files], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

/** Holds the order of the folders of `root`. */
function layered(root: string, folders: string[], ...bans: Ban[]): OxlintOverride[] {
  return folders.map((folder, place) => {
    const group = folders
      .slice(place + 1)
      .flatMap((later) => ["..", "../..", "../../.."].map((up) => `${up}/${later}/**`));
    const order = { group, message: `The folders of ${root} import in this order: ${folders.join(", ")}.` };
    return banning(`${root}/${folder}/**`, ...bans, ...(group.length > 0 ? [order] : []));
  });
}

export default defineConfig({
  plugins: ["typescript", "unicorn", "oxc", "import", "react", "jsx-a11y", "vitest"],
  categories: { correctness: "error", suspicious: "error" },
  rules: {
    eqeqeq: "error",
    "jsx-a11y/prefer-tag-over-role": "off",
    "unicorn/consistent-function-scoping": "off",
    "import/no-cycle": "error",
    "import/no-unassigned-import": "off",
    "react/incompatible-library": "off",
    "react/react-in-jsx-scope": "off",
    "react/rules-of-hooks": "error",
    "typescript/no-explicit-any": "error",
    "typescript/no-non-null-assertion": "error",
    "vitest/expect-expect": ["error", { assertFunctionNames: ["expect", "expect*"] }],
  },
  overrides: [
    { files: ["test/**"], rules: { "typescript/require-array-sort-compare": "off" } },
    banning("src/walk/**", { group: ["*", "**", "!./*"], message: "The walk depends on nothing." }),
    banning("src/widget/**", { group: ["*", "**", "!./*", "!../walk/*"], message: "The widget uses only the walk." }),

    {
      files: ["src/core/**"],
      rules: { "no-restricted-globals": ["error", "process", "Buffer", "window", "document"] },
    },
    ...layered("src/core", CORE, IMPURE),

    banning("src/renderer/**", SERVER),
    ...layered("src/renderer", ["ui", "screens", "app"], SERVER),
    ...layered("src/renderer/screens", SCREENS, SERVER, {
      group: ["../../app/**"],
      message: "The app lists the screens.",
    }),

    ...layered("src/main", MAIN, NO_ELECTRON),
    banning("src/main/server/*Routes.ts", NO_ELECTRON, {
      group: ["node:fs", "../store/**", "../export/**", "../lib/cache.ts", "../cli/**", "../electron/**"],
      message: "A route calls use cases.",
    }),
    {
      files: ["src/main/server/*Routes.ts"],
      rules: {
        "no-restricted-globals": ["error", ...["Map", "WeakMap"].map((name) => ({ name, message: NO_STATE }))],
      },
    },
    { files: ["src/main/{jobs,server}/**"], rules: { "unicorn/require-post-message-target-origin": "off" } },
    { files: ["src/main/electron/**"], rules: { "no-restricted-imports": "off" } },
  ],
});
