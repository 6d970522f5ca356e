import { IconFlag, IconMinus, IconPencil } from "@tabler/icons-react";
import { Handle, type Node, type NodeProps, Position } from "@xyflow/react";
import { useState } from "react";
import { type OutlineStep, START, viaText } from "../../core/finder/outline.ts";
import { counted, percent } from "../../core/text.ts";
import classes from "./card.module.css";
import { allSteps } from "./layout.ts";
import { SourceIcon } from "./sources.tsx";

export type StepActions = {
  onToggle: (step: string) => void;
  onTry: (step: OutlineStep) => void;
  onReword: (step: string) => void;
};

export type StepNode = Node<
  StepActions & {
    step: OutlineStep;
    pictures: Map<string, string | undefined>;
    counting: string;
    unfolded: boolean;
    lit: boolean;
    current: boolean;
  },
  "step"
>;

export function StepCard({
  data: { step, pictures, counting, unfolded, lit, current, onToggle, onTry, onReword },
}: NodeProps<StepNode>) {
  const { question, products, share, branches } = step;
  const via = viaText(step);
  const below = allSteps(step).length - 1;
  return (
    <article
      className={classes.card}
      data-step={step.step}
      data-lit={lit || undefined}
      aria-current={current ? "step" : undefined}
      aria-label={via}
    >
      <Handle type="target" position={Position.Left} isConnectable={false} className={classes.handle} />
      <div className={classes.top}>
        <button
          type="button"
          className={classes.via}
          title={`${via}\nClick to preview this step as a typical shopper.`}
          onClick={() => onTry(step)}
        >
          {via}
        </button>
        {share > 0 && (
          <span className={classes.share}>
            {percent(share)}
            {via === START && ` of ${counting}`}
          </span>
        )}
      </div>
      <ol className={classes.products}>
        {products.map(({ id, name }, place) => (
          <li key={id}>
            <Thumbnail image={pictures.get(id)} place={place} />
            <span>{name}</span>
          </li>
        ))}
      </ol>
      {question ? (
        <div className={classes.question}>
          <SourceIcon source={question.source} />
          <span title={detailsOf(step)}>{question.text}</span>
          <button
            type="button"
            className={classes.reword}
            aria-label={`Reword: ${question.text}`}
            title="Reword"
            onClick={() => onReword(step.id)}
          >
            <IconPencil size={15} />
          </button>
        </div>
      ) : (
        <div className={classes.end}>
          <IconFlag size={15} /> Shows the results
        </div>
      )}
      {branches.length > 0 && (
        <button
          type="button"
          className={classes.fold}
          aria-expanded={unfolded}
          aria-label={`${unfolded ? "Fold" : "Unfold"} ${counted(below, "step")}`}
          onClick={() => onToggle(step.id)}
        >
          {unfolded ? <IconMinus size={13} /> : `+${below}`}
        </button>
      )}
      <Handle type="source" position={Position.Right} isConnectable={false} className={classes.handle} />
    </article>
  );
}

/** Offline, a picture on the shop's own site does not load, and the product's place stands in for it. */
function Thumbnail({ image, place }: { image: string | undefined; place: number }) {
  const [broken, setBroken] = useState(false);
  if (!image || broken) return <span className={classes.place}>{place + 1}</span>;
  return <img src={image} alt="" onError={() => setBroken(true)} />;
}

function detailsOf({ question, fallbacks }: OutlineStep): string {
  const after = fallbacks.length > 0 ? ["", 'After "Not sure":', ...fallbacks] : [];
  return [...(question?.answers ?? []), ...after].join("\n");
}
