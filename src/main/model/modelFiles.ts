import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "../../core/lib/inputError.ts";
import { sum } from "../../core/lib/numbers.ts";
import type { Progress } from "../../core/lib/progress.ts";
import { withTempDir } from "../lib/tempDir.ts";
import { cacheFolder } from "../lib/cacheFolder.ts";

type ModelFile = { path: string; size: number; sha256: string };

export const MODEL = "Xenova/all-MiniLM-L6-v2";

const NETWORK: ModelFile = {
  path: "onnx/model_quantized.onnx",
  size: 22_972_370,
  sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
};
const TOKENIZER: ModelFile = {
  path: "tokenizer.json",
  size: 711_661,
  sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
};
const FILES = [NETWORK, TOKENIZER];
const SIZE = sum(FILES.map(({ size }) => size));

/** The installers put it beside the built code. */
const CARRIED = join(import.meta.dirname, "../model");

export function modelFolder(): string {
  return join(cacheFolder(), basename(MODEL));
}

/** The model's files, unless one is missing or damaged. */
export function readModel(): { folder: string; network: Buffer; tokenizer: Buffer } | undefined {
  for (const folder of [CARRIED, modelFolder()]) {
    const [network, tokenizer] = FILES.map((file) => {
      const bytes = bytesIn(folder, file);
      return bytes && isIntact(bytes, file) ? bytes : undefined;
    });
    if (network && tokenizer) return { folder, network, tokenizer };
  }
  return undefined;
}

export function modelStatus() {
  const folder = readModel()?.folder;
  return { name: MODEL, megabytes: Math.round(SIZE / 1e6), ready: Boolean(folder), folder: folder ?? modelFolder() };
}

/** Downloads the model, or takes it `from` a folder, unless it is here already. Nothing is written until all is checked. */
export async function fetchModel({ from }: { from?: string }, progress: Progress) {
  if (readModel()) return { ...modelStatus(), fetched: false };
  const contents: Buffer[] = [];
  for (const file of FILES) {
    const before = sum(contents.map(({ length }) => length));
    const report = (bytes: number) => progress("Downloading the language model", (before + bytes) / SIZE);
    contents.push(from === undefined ? await download(file, report) : take(file, from));
  }
  mkdirSync(modelFolder(), { recursive: true });
  withTempDir(cacheFolder(), "model", (aside) => {
    const names = FILES.map(({ path }) => basename(path));
    names.forEach((name, at) => writeFileSync(join(aside, name), contents[at]));
    for (const name of names) renameSync(join(aside, name), join(modelFolder(), name));
  });
  return { ...modelStatus(), fetched: true };
}

function isIntact(bytes: Buffer, { sha256 }: ModelFile): boolean {
  return hash("sha256", bytes) === sha256;
}

/** A folder may be laid out as on Hugging Face, or hold the files side by side. */
function bytesIn(folder: string, { path }: ModelFile): Buffer | undefined {
  const found = [join(folder, path), join(folder, basename(path))].find((place) => existsSync(place));
  return found === undefined ? undefined : readFileSync(found);
}

function take(file: ModelFile, folder: string): Buffer {
  const bytes = bytesIn(folder, file);
  if (bytes && isIntact(bytes, file)) return bytes;
  const fault = bytes ? "is damaged, or is another model's" : "is missing";
  throw new InputError(`In ${folder}, ${basename(file.path)} ${fault}. It is at ${addressOf(file)}`);
}

/** HF_ENDPOINT names a mirror, as it does for Hugging Face's own clients. */
function addressOf({ path }: ModelFile): string {
  return `${(process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/$/, "")}/${MODEL}/resolve/main/${path}`;
}

async function download(file: ModelFile, report: (bytes: number) => void): Promise<Buffer> {
  const failure = (cause: string) =>
    new InputError(
      `The language model could not be downloaded from ${addressOf(file)}: ${cause}. Nothing was saved. ` +
        "Try again later; matching works without it, but suggests fewer words.",
    );
  const chunks: Uint8Array[] = [];
  let received = 0;
  try {
    report(0);
    const response = await fetch(addressOf(file));
    if (!response.ok) {
      await response.body?.cancel();
      throw failure(`the server answered ${response.status}`);
    }
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk);
      if ((received += chunk.length) > file.size) break;
      report(received);
    }
  } catch (error) {
    // This is how fetch reports any fault of the network.
    if (!(error instanceof TypeError)) throw error;
    throw failure(`the connection failed (${error.cause instanceof Error ? error.cause.message : error.message})`);
  }
  const bytes = Buffer.concat(chunks);
  if (!isIntact(bytes, file)) throw failure("what came is damaged, or is not the model");
  return bytes;
}
