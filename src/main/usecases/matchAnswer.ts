import { remembering } from "../../core/lib/memo.ts";
import { type Progress, stage } from "../../core/lib/progress.ts";
import { type CatalogIndex, indexCatalog } from "../../core/questions/matching/catalogIndex.ts";
import type { Meanings } from "../../core/questions/matching/nearWords.ts";
import { searchCatalog, type TypedAnswer } from "../../core/questions/matching/searchCatalog.ts";
import type { Embedder } from "../model/embedder.ts";
import { readModel } from "../model/modelFiles.ts";
import { wordVectors } from "../model/wordVectors.ts";
import { readProject } from "../store/project.ts";
import { readCatalog, readFacts } from "../store/shop.ts";

/** With `model: false`, the language model is not used even if it is there. */
export type MatchRequest = TypedAnswer & { path: string; model?: boolean };

type Indexed = { index: CatalogIndex; vectors?: Omit<Meanings, "answer"> };

const remembered = remembering<Indexed>();
let embedder: Embedder | undefined;

/** The first answer waits while the catalog is indexed and its words are embedded. Both are kept until the data changes. */
export async function matchAnswer({ path, model = true, ...typed }: MatchRequest, progress: Progress) {
  const indexed = readProject(path, (project) =>
    remembered([path, readFacts(project).dataRevision], () => ({
      index: indexCatalog(readCatalog(project), stage(progress, 0, 0.2)),
    })),
  );
  const meanings = model ? await meaningsOf(typed.label, indexed, stage(progress, 0.2, 1)) : undefined;
  return { ...searchCatalog(indexed.index, typed, meanings), usedModel: Boolean(meanings) };
}

async function meaningsOf(label: string, indexed: Indexed, progress: Progress): Promise<Meanings | undefined> {
  if (!embedder) {
    const files = readModel();
    if (!files) return undefined;
    embedder = await (await import("../model/embedder.ts")).embedderOf(files);
  }
  const { vocabulary, gists } = indexed.index;
  if (!indexed.vectors) {
    const texts = [...vocabulary.map(({ written }) => written), ...gists];
    const vectors = await wordVectors(texts, embedder, progress);
    indexed.vectors = { words: vectors.slice(0, vocabulary.length), known: vectors.slice(vocabulary.length) };
  }
  const [answer] = await embedder([label]);
  return { ...indexed.vectors, answer };
}
