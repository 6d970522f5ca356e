import { range, zeros } from "../../lib/numbers.ts";
import { seededRandom } from "../../lib/random.ts";

const SWEEPS = 80;
/** Dirichlet priors, both sparse: a shopper has few topics, and a topic few words. */
const ALPHA = 0.1;
const BETA = 0.01;

/**
 * Latent Dirichlet allocation by collapsed Gibbs sampling. Documents are lists of word numbers. Gives, per word, how
 * often it was drawn from each topic over the second half of the sweeps.
 */
export function lda(documents: number[][], words: number, topics: number): Float64Array[] {
  const random = seededRandom(1);
  const [byWord, drawn, byDocument] = [words, words, documents.length].map((rows) => zeros(rows, topics));
  const totals = new Float64Array(topics);
  const cumulative = new Float64Array(topics);
  const assigned = documents.map((document) => document.map(() => -1));
  const count = (document: number, word: number, topic: number, change: number) => {
    byDocument[document][topic] += change;
    byWord[word][topic] += change;
    totals[topic] += change;
  };

  for (const sweep of range(SWEEPS)) {
    documents.forEach((own, document) =>
      own.forEach((word, at) => {
        if (sweep > 0) count(document, word, assigned[document][at], -1);
        const [ofDocument, ofWord] = [byDocument[document], byWord[word]];
        let total = 0;
        for (let topic = 0; topic < topics; topic++) {
          total += ((ofDocument[topic] + ALPHA) * (ofWord[topic] + BETA)) / (totals[topic] + words * BETA);
          cumulative[topic] = total;
        }
        const draw = random() * total;
        let topic = 0;
        while (topic < topics - 1 && cumulative[topic] <= draw) topic++;
        count(document, word, (assigned[document][at] = topic), 1);
        if (sweep >= SWEEPS / 2) drawn[word][topic]++;
      }),
    );
  }
  return drawn;
}
