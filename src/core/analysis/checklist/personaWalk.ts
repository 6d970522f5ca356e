import type { Screen } from "../../../walk/bundle.ts";
import { advance, type Position, type Reply, start, type Turn } from "../../../walk/walk.ts";
import type { Shipped } from "../../publish/toBundle.ts";
import { indexOfMax } from "../../lib/numbers.ts";
import { idsOf, type Question } from "../../questions/question.ts";
import { likeAnswers } from "../../publish/rules/answerRefs.ts";
import { openReply } from "../../../walk/openReply.ts";
import type { PersonaReply } from "../../finder/rule.ts";
import { hullOf, overlap, spansOf } from "../../questions/spans.ts";
import { baseQuestion, decodeYesNo } from "../../questions/yesNo.ts";
import { answerTexts } from "../explain/answerTexts.ts";

/** A walk's answers, in ids that outlive edits and retraining. "Not sure" says nothing, and is not kept. */
export function personaReplies({ fit, bundle }: Shipped, turns: Turn[]): PersonaReply[] {
  const texts = answerTexts(bundle, { turns });
  return turns.flatMap(({ screen, reply }, turn) => {
    if (!reply) return [];
    const asked = fit.questions[screen.question];
    const { id, kind } = baseQuestion(asked);
    const shown = screen.answers.map((answer) => asked.answers[answer]);
    // The paper's yes and no are kept as what they say of the base question, which either method may ask.
    const { chosen, declined } = asked.whether
      ? decodeYesNo(asked.whether, screen.answers[reply[0]] === 0)
      : { chosen: reply.map((place) => shown[place]), declined: shown.filter((_, place) => !reply.includes(place)) };
    const ids = { chosen: chosen.flatMap(idsOf), declined: kind === "tick-any" ? declined.flatMap(idsOf) : [] };
    return { question: id, ...ids, text: `${texts[turn].question} ${texts[turn].answer}` };
  });
}

/** Walks to the end. A question that the persona has no open answer to gets "Not sure". */
export function walkPersona(
  { fit, bundle }: Shipped,
  replies: PersonaReply[],
): { position: Position; used: Set<PersonaReply> } {
  const used = new Set<PersonaReply>();
  let position = start(bundle);
  while (position.pending.length > 0) {
    const [screen] = position.pending;
    const asked = fit.questions[screen.question];
    const stored = replies.filter(({ question }) => question === baseQuestion(asked).id);
    const wanted = stored.length > 0 ? placesFor(asked, screen, stored) : null;
    const open = wanted && openReply(bundle, position, wanted);
    if (open && open.length === wanted.length) for (const reply of stored) used.add(reply);
    position = advance(bundle, position, open?.length || wanted?.length === 0 ? open : null);
  }
  return { position, used };
}

function placesFor(asked: Question, screen: Screen, stored: PersonaReply[]): Reply {
  const { whether } = asked;
  const question = baseQuestion(asked);
  const shown = whether?.answers ?? screen.answers;
  const yesOrNo = (yes: boolean) => [screen.answers.indexOf(yes ? 0 : 1)];

  if (question.kind === "tick-any") {
    const ticked = stored.flatMap(({ chosen }) => likeAnswers(question, chosen));
    const empty = stored.flatMap(({ declined }) => likeAnswers(question, declined));
    const places = shown.flatMap((answer, place) => (ticked.includes(answer) ? place : []));
    if (places.length === 0 && !shown.some((answer) => empty.includes(answer))) return null;
    return whether ? yesOrNo(places.length > 0) : places;
  }

  const possible = stored
    .map(({ chosen }) => likeAnswers(question, chosen))
    .reduce((a, b) => a.filter((answer) => b.includes(answer)));
  const onOffer = possible.filter((answer) => shown.includes(answer));
  if (whether)
    return possible.length > 0 && [0, possible.length].includes(onOffer.length) ? yesOrNo(onOffer.length > 0) : null;
  if (onOffer.length === 0) return null;
  const span = hullOf(spansOf(stored[stored.length - 1].chosen));
  const overlaps = onOffer.map((answer) => overlap(span, hullOf(spansOf(idsOf(question.answers[answer])))));
  return [shown.indexOf(onOffer[indexOfMax(overlaps)])];
}
