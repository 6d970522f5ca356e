import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web";
import { type Progress, quietly } from "../../core/lib/progress.ts";

/** Gives each text a vector of length one. Texts that mean the same point the same way. */
export type Embedder = (texts: string[], progress?: Progress) => Promise<Float32Array[]>;

/** Six times as fast as one at a time. The model rounds by the batch, so a vector varies a little with its company. */
const BATCH = 32;

export async function embedderOf(files: { network: Buffer; tokenizer: Buffer }): Promise<Embedder> {
  // It runs beside the app, which needs the other cores.
  env.wasm.numThreads = 1;
  const session = await InferenceSession.create(files.network);
  const tokenizer = new Tokenizer(JSON.parse(files.tokenizer.toString()), {});

  async function embedBatch(rows: number[][]): Promise<Float32Array[]> {
    const ids = BigInt64Array.from(rows.flat(), BigInt);
    const tensor = (values: BigInt64Array) => new Tensor("int64", values, [rows.length, rows[0].length]);
    const { last_hidden_state: states } = await session.run({
      input_ids: tensor(ids),
      attention_mask: tensor(ids.map(() => 1n)),
      token_type_ids: tensor(ids.map(() => 0n)),
    });
    const [, tokens, width] = states.dims;
    // The model's own pooling: the mean over the tokens.
    return rows.map((_, row) => {
      const vector = new Float32Array(width);
      for (let at = 0; at < tokens * width; at++) vector[at % width] += Number(states.data[row * tokens * width + at]);
      const length = Math.hypot(...vector);
      return vector.map((value) => value / length);
    });
  }

  return async (texts, progress = quietly) => {
    const encoded = texts.map((text, place) => ({ place, ids: tokenizer.encode(text).ids }));
    const vectors: Float32Array[] = [];
    let done = 0;
    // Texts of one length need no padding.
    for (const alike of Map.groupBy(encoded, ({ ids }) => ids.length).values())
      for (let from = 0; from < alike.length; from += BATCH) {
        progress("Learning your catalog's words", done / texts.length);
        const batch = alike.slice(from, from + BATCH);
        const embedded = await embedBatch(batch.map(({ ids }) => ids));
        batch.forEach(({ place }, at) => (vectors[place] = embedded[at]));
        done += batch.length;
      }
    return vectors;
  };
}
