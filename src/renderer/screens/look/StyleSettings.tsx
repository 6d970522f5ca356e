import { Button, Input, NativeSelect, Slider, Stack, Switch } from "@mantine/core";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { MAX_RADIUS } from "../../../core/finder/appearance.ts";
import { capitalised } from "../../../core/lib/text.ts";
import { DEFAULT_LOOK, LAYOUTS, type Look } from "../../../walk/look.ts";
import { ErrorAlert } from "../../ui/ErrorAlert.tsx";
import { useProject } from "../../ui/project.ts";
import { useAsyncAction } from "../../ui/useAsyncAction.ts";
import { AutosaveText } from "../wording/AutosaveText.tsx";
import { ContrastCheck } from "./ContrastCheck.tsx";
import classes from "./look.module.css";
import { ThemeChoice } from "./ThemeChoice.tsx";
import { type LookChange, saveLook } from "./useLook.ts";

const COLOURS = [
  ["accent", "Buttons and links"],
  ["text", "Text"],
  ["background", "Background"],
] as const;

const BY_NAME = "by name";
const FONTS = [
  { value: "", label: "The same as your site" },
  { value: "system-ui, sans-serif", label: "The shopper's device's own" },
  { value: '"Helvetica Neue", "Arial", sans-serif', label: "Plain, like Helvetica" },
  { value: '"Georgia", serif', label: "Classic, like Georgia" },
  { value: BY_NAME, label: "Another, by name" },
];

type Props = { look: Look; onTry: (change: Look) => void; onSave: (change: Look) => void };

export function StyleSettings({ look, onTry, onSave }: Props) {
  const project = useProject();
  const { radius, font = "", ...palette } = { ...DEFAULT_LOOK, ...look };
  const [naming, setNaming] = useState(false);
  const named = naming || !FONTS.some(({ value }) => value === font);
  const { mutate: change, error } = useAsyncAction((changed: LookChange) => saveLook(project, changed));

  return (
    <Stack>
      <ThemeChoice
        look={look}
        onPick={(theme) => {
          setNaming(false);
          change({ font: null, layout: null, ...theme });
        }}
      />
      <NativeSelect
        label="Layout"
        data={LAYOUTS.map((value) => ({ value, label: capitalised(value) }))}
        value={look.layout ?? LAYOUTS[0]}
        onChange={({ target }) => onSave({ layout: LAYOUTS[target.selectedIndex] })}
      />
      <Switch
        label="Opening screen"
        description="Your favourites' pictures, a promise and a button. Its words are under Texts."
        checked={Boolean(look.openingScreen)}
        onChange={({ target }) => onSave({ openingScreen: target.checked })}
      />
      <Switch
        label="Answers as picture cards"
        description="Each answer shows a product that suits it, where all of a question's answers have one."
        checked={Boolean(look.pictureCards)}
        onChange={({ target }) => onSave({ pictureCards: target.checked })}
      />
      <Switch
        label="Colours as swatches"
        description="Wherever the answers are colours."
        checked={look.swatches !== false}
        onChange={({ target }) => onSave({ swatches: target.checked })}
      />
      <Stack gap="xs">
        {COLOURS.map(([name, label]) => (
          <ColourField
            key={name}
            label={label}
            value={palette[name]}
            onTry={(colour) => onTry({ [name]: colour })}
            onPick={(colour) => onSave({ [name]: colour })}
            save={(colour) => saveLook(project, { [name]: colour || null })}
          />
        ))}
      </Stack>
      <ContrastCheck palette={palette} onFix={onSave} />
      <NativeSelect
        label="Font"
        data={FONTS}
        value={named ? BY_NAME : font}
        onChange={({ target: { value } }) => {
          setNaming(value === BY_NAME);
          if (value !== BY_NAME) change({ font: value || null });
        }}
      />
      {named && (
        <AutosaveText
          label="The font's name"
          placeholder="Lora, serif"
          note="Your site must load it already: the finder downloads no font, so this preview may not have it."
          value={font.replaceAll('"', "")}
          save={(typed) => saveLook(project, { font: typed || null })}
        />
      )}
      <Input.Wrapper label={`Rounded corners: ${radius} px`} labelElement="div">
        <Slider
          mt={6}
          thumbLabel="Rounded corners"
          label={null}
          max={MAX_RADIUS}
          value={radius}
          onChange={(tried) => onTry({ radius: tried })}
          onChangeEnd={(chosen) => onSave({ radius: chosen })}
        />
      </Input.Wrapper>
      <AutosaveText
        code
        label="Your own CSS"
        placeholder=".answer { text-transform: uppercase }"
        note="For anything else. It reaches .answer, .main, .product, .name, .price and the other parts in the manual."
        spellCheck={false}
        value={look.ownCss ?? ""}
        save={(typed) => saveLook(project, { ownCss: typed || null })}
      />
      <ErrorAlert error={error} />
      {Object.keys(look).some((name) => ["font", "layout", "ownCss"].includes(name) || name in DEFAULT_LOOK) && (
        <Button
          variant="default"
          mr="auto"
          onClick={() => {
            setNaming(false);
            change({
              accent: null,
              text: null,
              background: null,
              font: null,
              radius: null,
              layout: null,
              ownCss: null,
            });
          }}
        >
          Back to the standard style
        </Button>
      )}
    </Stack>
  );
}

type ColourFieldProps = {
  label: string;
  value: string;
  onTry: (colour: string) => void;
  onPick: (colour: string) => void;
  save: (typed: string) => Promise<unknown>;
};

/** A colour to pick, or to paste from a brand guide. */
function ColourField({ label, value, onTry, onPick, save }: ColourFieldProps) {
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
      <AutosaveText aria-label={`Colour code: ${label}`} spellCheck={false} value={value} save={save} />
    </div>
  );
}
