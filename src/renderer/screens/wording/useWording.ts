import { useQuery } from "@tanstack/react-query";
import type { Picture } from "../../../core/finder/pictures.ts";
import type { AnswerLocation, TextLocation } from "../../../core/finder/textLocation.ts";
import { finderQuery, type OpenProject } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";
import type { Translation } from "../../../core/finder/wording.ts";

const { wording } = projectApi;

export function useWording(project: OpenProject) {
  return useQuery(finderQuery(project, "wording", wording.$get));
}

/** Each of these is one step of undo. */
export function wordingEdits({ id, finder }: OpenProject) {
  const param = { id };
  return {
    reword: (spot: TextLocation, text: string, was: string) =>
      answer(wording.$post({ param, json: { finder, spot, text, was } })),
    accept: (texts: string[]) => answer(wording.accept.$post({ param, json: { finder, texts } })),
    translate: (translations: Translation[], was?: string) =>
      answer(wording.translations.$post({ param, json: { finder, translations, was } })),
    setPicture: (spot: AnswerLocation, picture?: Picture) =>
      answer(wording.pictures.$post({ param, json: { finder, spot, picture } })),
    setLanguages: (languages: string[], was: string[]) =>
      answer(wording.languages.$post({ param, json: { finder, languages, was } })),
    forgetUnused: () => answer(wording.forget.$post({ param, json: { finder } })),
    takeFile: (file: File) => answer(wording.sheet.$post({ param, form: { finder, file } })),
  };
}
