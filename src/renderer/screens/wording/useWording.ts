import type { Picture } from "../../../core/finder/pictures.ts";
import type { AnswerLocation, TextLocation } from "../../../core/finder/textLocation.ts";
import type { Translation } from "../../../core/finder/wording.ts";
import { fetchJson, projectApi } from "../../ui/api.ts";
import { useProject } from "../../ui/project.ts";
import { post, useGet } from "../../ui/useApi.ts";

const { wording } = projectApi;

export function useWording() {
  return useGet(wording, {});
}

/** Each of these is one step of undo. */
export function useWordingEdits() {
  const project = useProject();
  const { id, finder } = project;
  return {
    reword: (spot: TextLocation, text: string, was: string) => post(project, wording, { spot, text, was }),
    accept: (texts: string[]) => post(project, wording.accept, { texts }),
    translate: (translations: Translation[], was?: string) =>
      post(project, wording.translations, { translations, was }),
    setPicture: (spot: AnswerLocation, picture?: Picture) => post(project, wording.pictures, { spot, picture }),
    setLanguages: (languages: string[], was: string[]) => post(project, wording.languages, { languages, was }),
    forgetUnused: () => post(project, wording.forget, {}),
    takeFile: (file: File) => fetchJson(wording.sheet.$post({ param: { id }, form: { finder, file } })),
  };
}
