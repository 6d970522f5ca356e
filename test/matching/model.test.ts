import { execFile } from "node:child_process";
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Hono } from "hono";
import { expect, test } from "vitest";
import { readModel } from "../../src/main/model/modelFiles.ts";
import { scratchFolder } from "../support/files.ts";
import { projectOf } from "../support/project.ts";
import { standInSite } from "../support/standIns.ts";

const BIN = join(import.meta.dirname, "../../bin/asktree.js");
const FOLDER = "/Xenova/all-MiniLM-L6-v2/resolve/main/";
const MISSING = "The language model is not on this computer: run `node bin/asktree.js model`.";
const model = readModel();

/** A computer without the model, on which a stand-in answers for Hugging Face. */
async function computer(answer) {
  const home = scratchFolder();
  const hub = await standInSite({}, { routes: new Hono().get("*", answer) });
  const env = { ...process.env, ASKTREE_HOME: home, HF_ENDPOINT: hub.origin };
  const run = (...words) =>
    new Promise((resolve) => {
      execFile(process.execPath, [BIN, ...words], { env }, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, stdout, stderr }),
      );
    });
  return { home, hub, run };
}

const real = (c) => c.body(c.req.path.endsWith(".onnx") ? model.network : model.tokenizer);
const leftIn = (home) => globSync(["**", "**/.*"], { cwd: home }).filter((path) => path !== ".");
const shop = () =>
  projectOf({
    products: [
      { product_id: "1", name: "Polish", price: "5", description: "Gives leather a deep shine." },
      { product_id: "2", name: "Spray", price: "5", description: "Waterproof cover for wet weather." },
    ],
  });

test.each([
  ["a refusal", (c) => c.body(null, 503), "the server answered 503"],
  ["a sign-in page", (c) => c.html("<p>Join our network</p>"), "damaged, or is not the model"],
  ["a file of the right size", (c) => c.body(new Uint8Array(22_972_370)), "damaged, or is not the model"],
  [
    "a file without end",
    (c) => c.body(new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1e6)) })),
    "damaged, or is not the model",
  ],
  [
    "a broken connection",
    ({ env: { outgoing } }) =>
      new Promise(() => {
        outgoing.writeHead(200, { "Content-Length": 1000 }).write("half", () => outgoing.destroy());
      }),
    "the connection failed",
  ],
])("%s in place of the model is explained, and leaves nothing behind", async (_, answer, cause) => {
  const { home, hub, run } = await computer(answer);
  const { status, stderr } = await run("model");
  expect(status).toBe(1);
  expect(stderr).toContain(`could not be downloaded from ${hub.origin}${FOLDER}onnx/model_quantized.onnx`);
  expect(stderr).toContain(cause);
  expect(leftIn(home)).toEqual([]);
});

test("a folder that lacks the model, or holds another, is refused", async () => {
  const { home, hub, run } = await computer((c) => c.notFound());
  const folder = scratchFolder();
  expect((await run("model", folder)).stderr).toContain("model_quantized.onnx is missing");
  writeFileSync(join(folder, "model_quantized.onnx"), "another");
  expect(await run("model", folder)).toMatchObject({ status: 1, stderr: expect.stringContaining("is damaged") });
  expect([leftIn(home), hub.requests]).toEqual([[], []]);
});

test("without the model, matching works, says what would help, and downloads nothing", async () => {
  const { home, hub, run } = await computer((c) => c.notFound());
  const path = shop();
  const { status, stdout, stderr } = await run("match", path, "Shiny", "Wet weather", "--top", "1");
  expect([status, stdout]).toEqual([
    0,
    '{"answer":"Shiny","products":["1"]}\n{"answer":"Wet weather","products":["2"]}\n',
  ]);
  expect(stderr).toMatch(/^Matching without .* Run asktree model to fetch it.\n$/);
  expect((await run("match", path, "Shiny", "--no-model")).stderr).toBe("");
  expect((await run("match", path, " ")).stderr).toContain("Give an answer of 1 to");
  expect([leftIn(home), hub.requests]).toEqual([[], []]);
});

test("the model is downloaded once, and again if it is damaged", async ({ skip }) => {
  skip(!model, MISSING);
  const { home, hub, run } = await computer(real);
  expect((await run("model")).stderr).toContain("is now in");
  expect((await run("model")).stderr).toContain("is already in");
  expect(hub.requests).toEqual([`GET ${FOLDER}onnx/model_quantized.onnx`, `GET ${FOLDER}tokenizer.json`]);
  const tokenizer = join(home, "cache/all-MiniLM-L6-v2/tokenizer.json");
  writeFileSync(tokenizer, "{");
  expect((await run("model")).status).toBe(0);
  expect(readFileSync(tokenizer).equals(model.tokenizer)).toBe(true);
});

test("a download that fails on its last file leaves nothing behind", async ({ skip }) => {
  skip(!model, MISSING);
  const { home, run } = await computer((c) => (c.req.path.endsWith(".onnx") ? real(c) : c.notFound()));
  expect((await run("model")).stderr).toContain("tokenizer.json: the server answered 404");
  expect(leftIn(home)).toEqual([]);
});

test("taken from a folder, the model finds other words for an answer, even with its cache damaged", async ({
  skip,
}) => {
  skip(!model, MISSING);
  const { home, hub, run } = await computer((c) => c.notFound());
  const [folder, path] = [scratchFolder(), shop()];
  mkdirSync(join(folder, "onnx"));
  writeFileSync(join(folder, "onnx/model_quantized.onnx"), model.network);
  writeFileSync(join(folder, "tokenizer.json"), model.tokenizer);
  expect((await run("model", folder)).status).toBe(0);

  const found = '{"answer":"Rainy","products":["2"]}\n';
  expect(await run("match", path, "Rainy", "--top", "1")).toEqual({ status: 0, stdout: found, stderr: "" });
  const cache = join(home, "cache/all-MiniLM-L6-v2-words.sqlite");
  expect(existsSync(cache)).toBe(true);
  writeFileSync(cache, "damaged ".repeat(1000));
  expect(await run("match", path, "Rainy", "--top", "1")).toEqual({
    status: 0,
    stdout: found,
    stderr: expect.stringContaining("safe to delete"),
  });
  expect(hub.requests).toEqual([]);
});
