import { Mark } from "@mantine/core";
import type { Proof } from "../../../core/questions/matching/matches.ts";
import { MATCH } from "../../../core/publish/matchCodes.ts";
import { Hint } from "../../ui/text.ts";

const SOURCES = {
  type: "Type",
  field: "Field",
  option: "Option",
  tag: "Tag",
  title: "Title",
  description: "Description",
};
/** How much of a long sentence is shown on either side of its proof. */
const CONTEXT = 90;
const WORD_BREAKS = /([^\p{L}\p{N}]+)/u;

const VERDICTS = new Map([
  [MATCH.confirmed, "You confirmed it."],
  [MATCH.rejected, "You rejected it."],
]);

/** Whose word a match is, and what the catalog says, with the deciding words marked. */
export function ProofText({ code, proof }: { code: string; proof?: Proof }) {
  const verdict = VERDICTS.get(code);
  if (!verdict && !proof)
    return code === MATCH.likely && <Hint>It reads like the products that suit this answer.</Hint>;
  return (
    <Hint>
      {verdict && <b>{verdict} </b>}
      {proof && <Passage {...proof} />}
    </Hint>
  );
}

function Passage({ source, field, text, words }: Proof) {
  const wanted = words
    .flatMap((word) => word.toLowerCase().split(WORD_BREAKS))
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  const parts = text.split(WORD_BREAKS);
  // Words are at the even places. A field's name may hold some of the phrase, so then each word is marked alone.
  const start = parts.findIndex((_, at) => wanted.every((word, next) => parts[at + 2 * next]?.toLowerCase() === word));
  const label = `${field ?? SOURCES[source]}: `;
  if (start < 0 || wanted.length === 0)
    return (
      <>
        {label}
        {parts.map((part, at) => (wanted.includes(part.toLowerCase()) ? <Mark key={at}>{part}</Mark> : part))}
      </>
    );
  const end = start + 2 * wanted.length - 1;
  const [before, after] = [parts.slice(0, start).join(""), parts.slice(end).join("")];
  return (
    <>
      {label}
      {before.length > CONTEXT ? `…${before.slice(-CONTEXT)}` : before}
      <Mark>{parts.slice(start, end).join("")}</Mark>
      {after.length > CONTEXT ? `${after.slice(0, CONTEXT)}…` : after}
    </>
  );
}
