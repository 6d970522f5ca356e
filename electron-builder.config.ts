import type { Configuration, FileSet } from "electron-builder";
import { APP_ID } from "./src/main/electron/appId.ts";
import { modelFolder } from "./src/main/model/modelFiles.ts";

/** Electron brings its own Node, and of better-sqlite3 it needs the script and one binary. */
function filesFor(platform: NodeJS.Platform): (string | FileSet)[] {
  return [
    "out/{main,renderer}/**",
    "resources/library/*",
    { from: modelFolder(), to: "out/model" },
    "!node_modules/node-*/**",
    "!node_modules/better-sqlite3/{deps,src}",
    `!node_modules/better-sqlite3/prebuilds/!(${platform}-\${arch}.node)`,
  ];
}

export default {
  appId: APP_ID,
  artifactName: "${productName}-${version}-${os}-${arch}.${ext}",
  directories: { buildResources: "resources" },
  // better-sqlite3 uses Node-API, so the binary that it comes with serves Electron too.
  npmRebuild: false,
  // Scripts, workers and the page are read from the archive. A binary would be copied to a temporary file at each start.
  asar: { smartUnpack: false },
  asarUnpack: "**/*.node",
  extraResources: [
    { from: "out", to: "licences", filter: "*/licences.md" },
    { from: "resources/model-licence.md", to: "licences/model/licences.md" },
  ],
  // The app does not update itself.
  publish: null,
  fileAssociations: {
    ext: "asktree",
    name: "Asktree project",
    description: "Asktree project",
    mimeType: "application/x-asktree",
    role: "Editor",
    rank: "Owner",
  },
  // Cookie encryption stays off: the window keeps its cookie in memory, and macOS would ask for the keychain.
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableCookieEncryption: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
  },
  mac: {
    files: filesFor("darwin"),
    target: { target: "dmg", arch: ["arm64", "x64"] },
    category: "public.app-category.business",
    // Setting the fuses breaks Electron's signature, and Apple silicon runs nothing without one, if only an ad hoc one.
    identity: process.env.CSC_LINK ? undefined : "-",
  },
  win: { files: filesFor("win32"), target: "nsis" },
  // electron-builder promises the file association only when installing for all users.
  nsis: { oneClick: false, perMachine: true },
  linux: {
    files: filesFor("linux"),
    target: ["deb", "AppImage"],
    icon: "src/renderer/public/icon.svg",
    category: "Office",
    maintainer: "Asktree",
    // Leaves the name `asktree` to the command line.
    executableName: "asktree-desktop",
    syncDesktopName: true,
  },
} satisfies Configuration;
