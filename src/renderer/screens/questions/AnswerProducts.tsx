import { ActionIcon, Button, Checkbox, Group, SegmentedControl, Stack, Title } from "@mantine/core";
import { IconCheck, IconX } from "@tabler/icons-react";
import { useState } from "react";
import { searchKey } from "../../../core/lib/text.ts";
import { fails, MATCH, suits, type MatchVerdict } from "../../../core/publish/matchCodes.ts";
import type { ListedAnswer, ListedQuestion, QuestionList } from "../../../core/publish/questionList.ts";
import { projectApi } from "../../ui/api.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { SearchInput } from "../../ui/SearchInput.tsx";
import { Hint, Note } from "../../ui/text.ts";
import { BACKGROUND, KEEP_PREVIOUS, useLookup } from "../../ui/useApi.ts";
import { AnswerConditions } from "./AnswerConditions.tsx";
import { AnswerWords } from "./AnswerWords.tsx";
import { ProductRow } from "./ProductRow.tsx";
import classes from "./questions.module.css";
import { useVerdicts } from "./useQuestions.ts";

type Props = { list: QuestionList; question: ListedQuestion; answer: ListedAnswer };

const PAGE = 40;
const RANKED = 500;

const GROUPS = [
  { name: "Suit it", has: suits, note: "Shoppers see a tick beside these." },
  {
    name: "Likely",
    has: (code: string) => code === MATCH.likely,
    note: "They earn no tick, and meet no must-have, until you confirm them.",
  },
  {
    name: "Unknown",
    has: (code: string) => code === MATCH.unknown,
    note: "Your catalog does not say. The likeliest come first.",
  },
  {
    name: "Do not",
    has: fails,
    note: "You or your catalog rule these out. Under “Pick one”, so does suiting another answer.",
  },
];

/** The products of one answer, by how they stand to it, for the merchandiser to confirm or reject. */
export function AnswerProducts({ list, question, answer }: Props) {
  const { matches = "", words, line } = answer;
  const [wanted, setWanted] = useState<string>();
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const [ticked, setTicked] = useState<string[]>([]);
  const judging = useVerdicts();
  const where = { question: question.id, answer: answer.id };

  const idsOf = (code: string) => list.products.flatMap(({ id }, place) => (matches[place] === code ? id : []));
  const ranking = useLookup(
    projectApi.match,
    { ...words, label: line.text, confirmed: idsOf(MATCH.confirmed), rejected: idsOf(MATCH.rejected), top: RANKED },
    { ...BACKGROUND, ...KEEP_PREVIOUS },
  );
  const ranked = new Map(ranking.data?.products.map((found, place) => [found.id, { ...found, place }]));
  const rows = list.products.map((product, place) => {
    const found = ranked.get(product.id);
    const isLikely = matches[place] === MATCH.unknown && found && found.strength > 0;
    return { product, found, code: isLikely ? MATCH.likely : matches[place] };
  });
  const groups = GROUPS.map((each) => ({ ...each, rows: rows.filter(({ code }) => each.has(code)) }));
  const group = groups.find(({ name }) => name === wanted) ?? groups.find((each) => each.rows.length > 0) ?? groups[0];
  const isOpen = group.has(MATCH.likely) || group.has(MATCH.unknown);
  const listed = group.rows
    .filter(({ product }) => !search || searchKey(product.name).includes(searchKey(search)))
    .toSorted((a, b) => (isOpen ? (a.found?.place ?? RANKED) - (b.found?.place ?? RANKED) : 0));
  const shown = listed.slice(0, limit);
  const proofs = useLookup(
    projectApi.questions.proofs,
    { ...where, products: shown.map(({ product }) => product.id) },
    { ...BACKGROUND, ...KEEP_PREVIOUS },
  );
  const proofOf = new Map(proofs.data?.map(({ id, proof }) => [id, proof]));

  const picked = listed.flatMap(({ product: { id } }) => (ticked.includes(id) ? id : []));
  const judge = (products: string[], verdict: MatchVerdict["verdict"]) => {
    setWanted(group.name);
    judging.mutate(
      { verdicts: [{ ...where, products, verdict }] },
      { onSuccess: () => setTicked((all) => all.filter((id) => !products.includes(id))) },
    );
  };
  const together = (label: string, verdict: MatchVerdict["verdict"]) => (
    <Button
      size="compact-sm"
      fz="xs"
      variant="default"
      disabled={picked.length === 0}
      onClick={() => judge(picked, verdict)}
    >
      {label}
    </Button>
  );

  return (
    <Stack gap="sm">
      <div>
        <Title order={2} fz="lg">
          {line.text}
        </Title>
        <Hint>
          {question.must
            ? "A must-have: whoever gives this answer sees only the products that suit it."
            : "Whoever gives this answer sees the products that suit it first."}
        </Hint>
      </div>
      <AnswerWords answer={answer} found={ranking.data} />
      <AnswerConditions question={question.id} answer={answer} />
      <SegmentedControl
        size="xs"
        aria-label="Which products"
        data={groups.map(({ name, rows: { length } }) => ({ value: name, label: `${name} (${length})` }))}
        value={group.name}
        onChange={(name) => {
          setWanted(name);
          setLimit(PAGE);
        }}
      />
      <Hint>{group.note}</Hint>
      <Group gap={6} wrap="nowrap">
        <Checkbox
          size="xs"
          mr={4}
          aria-label={`Select all ${listed.length}`}
          checked={picked.length > 0 && picked.length === listed.length}
          indeterminate={picked.length > 0 && picked.length < listed.length}
          onChange={({ target }) => setTicked(target.checked ? listed.map(({ product }) => product.id) : [])}
        />
        {together(picked.length > 0 ? `Confirm ${picked.length}` : "Confirm", "yes")}
        {together(picked.length > 0 ? `Reject ${picked.length}` : "Reject", "no")}
        <SearchInput size="xs" flex={1} placeholder="Find a product" value={search} onChange={setSearch} />
      </Group>
      <ErrorAlert error={judging.error ?? ranking.error} />
      {listed.length === 0 && <Note>No product is here.</Note>}
      <ul className={classes.products} aria-label={`Products: ${group.name}`}>
        {shown.map(({ product, found, code }) => {
          const { id, name } = product;
          const button = (label: string, Icon: typeof IconX, verdict: MatchVerdict["verdict"], isOn: boolean) => (
            <ActionIcon
              variant={isOn ? "filled" : "default"}
              color={verdict === "no" ? "red.9" : undefined}
              aria-label={`${label} ${name}`}
              aria-pressed={isOn}
              title={isOn ? "Take it back" : label}
              onClick={() => judge([id], isOn ? "none" : verdict)}
            >
              <Icon size={16} />
            </ActionIcon>
          );
          const box = (
            <Checkbox
              size="xs"
              aria-label={`Select ${name}`}
              checked={ticked.includes(id)}
              onChange={({ target }) =>
                setTicked(target.checked ? [...ticked, id] : ticked.filter((other) => other !== id))
              }
            />
          );
          const proof = proofOf.get(id) ?? (code === MATCH.likely ? found?.proof : undefined);
          return (
            <ProductRow key={id} product={product} code={code} proof={proof} before={box}>
              {button("Confirm", IconCheck, "yes", code === MATCH.confirmed)}
              {button("Reject", IconX, "no", code === MATCH.rejected)}
            </ProductRow>
          );
        })}
      </ul>
      {listed.length > limit && <TextButton onClick={() => setLimit(limit + 5 * PAGE)}>Show more</TextButton>}
    </Stack>
  );
}
