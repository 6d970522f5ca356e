import { IconDots, IconMinus, IconPencil } from "@tabler/icons-react";
import type { Node, NodeProps } from "@xyflow/react";
import { createContext, memo, use, useState } from "react";
import { counted, percent } from "../../../core/lib/text.ts";
import { type OutlineStep, viaText } from "../../../core/publish/outline.ts";
import type { UserAction } from "../../ui/keys.ts";
import classes from "./card.module.css";
import { takeFocus } from "./focus.ts";
import { MarkIcons, StepIcon } from "./icons.tsx";
import { endText, type MarksOfStep } from "./marks.ts";
import { StepMenu } from "./StepMenu.tsx";
import type { EditorState } from "./useEditorState.ts";

/** What all cards share. `edits` are the selected step's. */
export type Cards = {
  editor: EditorState;
  marks: MarksOfStep;
  edits: UserAction[];
  pictures: ReadonlyMap<string, string | undefined>;
};

export const CardsContext = createContext<Cards | undefined>(undefined);

export type StepNode = Node<{ step: OutlineStep; isRow: boolean }, "step">;

export const StepCard = memo(function StepCard({ data: { step, isRow } }: NodeProps<StepNode>) {
  const cards = use(CardsContext);
  const [menu, setMenu] = useState(false);
  if (!cards) return null;
  const { editor, marks, edits, pictures } = cards;
  const { id, question, products, share, branches } = step;
  const own = marks(step);
  const { traffic, greyedNote } = own;
  const via = isRow ? `${viaText(step)}: ${question?.text ?? endText(step)}` : viaText(step);
  const current = editor.step === step;
  const unfolded = editor.unfolded.has(id);
  const below = editor.tree.below.get(id) ?? 0;
  // Tab passes through the selected card alone; the arrows lead to the others.
  const tabIndex = current ? 0 : -1;
  return (
    <article
      className={classes.card}
      data-step={step.step}
      data-row={isRow || undefined}
      data-continued={branches.length === 1 || undefined}
      data-lit={editor.trail.includes(step) || undefined}
      data-greyed={editor.greyed.has(id) || undefined}
      aria-current={current ? "step" : undefined}
      aria-label={via}
    >
      <div className={classes.top}>
        <button
          type="button"
          ref={current ? takeFocus : undefined}
          className={classes.via}
          aria-label={via}
          title={[via, question?.text, ...(question?.answers.map((answer) => `• ${answer}`) ?? [])].join("\n").trim()}
          tabIndex={tabIndex}
          data-handle={current ? "selected" : ""}
          onClick={() => editor.select(id)}
          onContextMenu={(event) => {
            event.preventDefault();
            editor.select(id);
            setMenu(true);
          }}
        >
          {!isRow && via}
        </button>
        {!isRow && <MarkIcons marks={own} className={classes.sign} />}
        {!isRow && share > 0 && (
          <span className={classes.share}>
            {percent(share)}
            {step === editor.tree.root && ` of ${editor.view.shoppers > 0 ? "shoppers" : "products"}`}
          </span>
        )}
      </div>
      {traffic && <span className={classes.traffic}>{traffic}</span>}
      {!isRow && (
        <ol className={classes.products}>
          {products.map((product, place) => (
            <li key={product.id}>
              <Thumbnail image={pictures.get(product.id)} place={place} />
              <span>{product.name}</span>
            </li>
          ))}
        </ol>
      )}
      <div className={question ? classes.question : classes.end}>
        <StepIcon step={step} />
        <span>{question?.text ?? endText(step)}</span>
        {isRow && <MarkIcons marks={own} className={classes.sign} />}
        {question && (
          <button
            type="button"
            className={classes.tool}
            aria-label={`Reword: ${question.text}`}
            title="Reword"
            tabIndex={tabIndex}
            onClick={() => {
              editor.select(id);
              editor.open("words");
            }}
          >
            <IconPencil size={15} />
          </button>
        )}
        {current && (
          <StepMenu actions={edits} opened={menu} onChange={setMenu}>
            <button type="button" className={classes.tool} aria-label="Change this step" title="Change this step">
              <IconDots size={16} />
            </button>
          </StepMenu>
        )}
      </div>
      {branches.length > 1 && (
        <button
          type="button"
          className={classes.fold}
          aria-expanded={unfolded}
          aria-label={`${unfolded ? "Fold" : "Unfold"} ${counted(below, "step")}`}
          tabIndex={tabIndex}
          onClick={() => editor.toggle(id)}
        >
          {unfolded ? <IconMinus size={13} /> : `+${below}`}
        </button>
      )}
      {greyedNote && <span className={classes.greyedNote}>{greyedNote}</span>}
    </article>
  );
});

/** Offline, a picture on the shop's own site does not load, and the product's place stands in for it. */
function Thumbnail({ image, place }: { image: string | undefined; place: number }) {
  const [broken, setBroken] = useState(false);
  if (!image || broken) return <span className={classes.place}>{place + 1}</span>;
  return <img src={image} alt="" onError={() => setBroken(true)} />;
}
