import type { Shop } from "../catalog/shop.ts";
import type { Progress } from "../progress.ts";
import type { Candidate } from "../questions/question.ts";
import type { Likes } from "../tree/likes.ts";
import type { OwnWords } from "./ownWords.ts";

export function learnNeeds(
  _shop: Shop,
  _likes: Likes,
  _progress: Progress,
): { candidate: Candidate; ownWords?: OwnWords } | undefined {
  return undefined;
}
