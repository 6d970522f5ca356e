import { useEffect, useEffectEvent, useRef } from "react";
import { SavedText } from "../wording/AutosaveText.tsx";
import classes from "./look.module.css";

type Props = {
  label: string;
  value: string;
  onTry: (colour: string) => void;
  onPick: (colour: string) => void;
  save: (typed: string) => Promise<unknown>;
};

/** A colour to pick, or to paste from a brand guide. */
export function ColourField({ label, value, onTry, onPick, save }: Props) {
  const swatch = useRef<HTMLInputElement>(null);
  const picked = useEffectEvent(onPick);
  // React's onChange comes with every move in the picker. The browser's own comes once, when it closes.
  useEffect(() => {
    const input = swatch.current;
    const listener = () => input && picked(input.value);
    input?.addEventListener("change", listener);
    return () => input?.removeEventListener("change", listener);
  }, []);

  return (
    <div className={classes.colour}>
      <input
        ref={swatch}
        type="color"
        aria-label={`Pick a colour: ${label}`}
        value={value}
        onChange={({ target }) => onTry(target.value)}
      />
      <span aria-hidden>{label}</span>
      <SavedText aria-label={`Colour code: ${label}`} spellCheck={false} value={value} save={save} />
    </div>
  );
}
