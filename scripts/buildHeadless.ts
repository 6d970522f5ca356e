// Builds what a headless shop gets into out/headless: the module, its types, and the JSON Schema of `Bundle`.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { API, ModuleKind } from "typescript/sync";
import { build } from "vite";
import { jsonSchemaOf } from "./jsonSchema.ts";

const OUT = "out/headless";
const ENTRY = resolve("src/headless/index.ts");

await build({
  configFile: false,
  logLevel: "warn",
  build: { outDir: OUT, minify: false, lib: { entry: ENTRY, formats: ["es"], fileName: () => "asktree-walk.mjs" } },
});

const compiler = new API();
try {
  const program = compiler.createProgram([ENTRY], {
    strict: true,

    lib: ["lib.es2025.d.ts", "lib.dom.d.ts"],
    module: ModuleKind.Preserve,
    types: [],
    allowImportingTsExtensions: true,
    declaration: true,
    emitDeclarationOnly: true,
  });
  mkdirSync(join(OUT, "types"));
  for (const [path, { text }] of program.emitToString().outputFiles) {
    const name = basename(dirname(path)) === "walk" ? `types/${basename(path, ".d.ts")}` : "asktree-walk";
    // As .mts they are ES modules, whatever the package around them says.
    const moved = text.replaceAll('"../walk/', '"./types/').replaceAll(/("\.\/[\w/]+)\.ts"/g, '$1.mjs"');
    writeFileSync(join(OUT, `${name}.d.mts`), moved);
  }

  const { checker } = program.getProject();
  const module = checker.getSymbolOfSourceFile(resolve("src/walk/bundle.ts"));
  const bundle = module && checker.getMemberInModuleExports(module, "Bundle");
  if (!bundle) throw new Error("src/walk/bundle.ts exports no Bundle.");
  const schema = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: "Asktree finder",
    description: bundle.getDocumentationComment(checker),
    ...jsonSchemaOf(checker, checker.getDeclaredTypeOfSymbol(bundle)),
  };
  writeFileSync(join(OUT, "finder.schema.json"), JSON.stringify(schema, null, 2));
} finally {
  compiler.close();
}
