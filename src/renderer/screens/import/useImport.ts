import { useState } from "react";
import type { Manifest } from "../../../main/server/importRoutes.ts";
import type { FileChoices } from "../../../main/sources/files/sourceFile.ts";
import type { FileColumns } from "../../../main/usecases/fileColumns.ts";
import type { FileQuestion } from "../../../main/usecases/import/questions.ts";
import type { Answers, ImportReport } from "../../../main/usecases/importFiles.ts";
import { fetchJson, projectApi } from "../../ui/api.ts";
import { useProject } from "../../ui/project.ts";
import { useAsyncAction } from "../../ui/useAsyncAction.ts";

/** The dropped files, and the choices made about each table in them. `again`: they have been imported once. */
type Drop = Answers & { files: File[]; choices: FileChoices[]; again?: boolean };

type Stage =
  | { name: "mapping"; table: number }
  | { name: "asking"; questions: FileQuestion[] }
  | { name: "confirming"; report: ImportReport }
  | { name: "imported"; report: ImportReport }
  | { name: "refused"; problem: string };

type State = Drop & { tables: FileColumns[]; stage: Stage };

/** From a drop to its report: guessed columns are checked first, and changes to stored data are confirmed. */
export function useImport() {
  const { id } = useProject();
  const [state, setState] = useState<State>();
  function upload({ files, choices, statuses, conflicts, again }: Drop) {
    const manifest: Manifest = {
      files: files.map(({ name, size }) => ({ name, size })),
      choices,
      statuses,
      conflicts,
      again,
    };
    return { init: { body: new Blob([JSON.stringify(manifest), "\n", ...files]) } };
  }

  async function apply(drop: Drop, tables: FileColumns[]): Promise<State | undefined> {
    try {
      const done = await fetchJson(projectApi.import.$post({ param: { id } }, upload(drop)));
      return done ? { ...drop, again: true, tables, stage: { name: "imported", report: done.result } } : undefined;
    } catch (error) {
      return {
        ...drop,
        tables,
        stage: { name: "refused", problem: error instanceof Error ? error.message : String(error) },
      };
    }
  }

  async function look(drop: Drop): Promise<State | undefined> {
    const done = await fetchJson(projectApi.import.preview.$post({ param: { id } }, upload(drop)));
    if (!done) return undefined;
    const { files: tables, report, questions, problem } = done.result;
    const at = (stage: Stage) => ({ ...drop, tables, stage });
    // A tab that has only just been picked is shown before it is used.
    const isPicked = (table: number) => drop.choices[table]?.tab !== undefined && !drop.choices[table].columns;
    const guessed = tables.findIndex(({ layout }, table) => layout.guessed || layout.otherTabs || isPicked(table));
    if (guessed >= 0) return at({ name: "mapping", table: guessed });
    if (questions) return at({ name: "asking", questions });
    if (problem) return at({ name: "refused", problem });
    return report?.some(({ changed }) => changed) ? at({ name: "confirming", report }) : apply(drop, tables);
  }

  const step = useAsyncAction((next: () => Promise<State | undefined>) => next(), {
    onMutate: () => setState(undefined),
    onSuccess: setState,
  });

  return {
    state,
    busy: step.isPending,
    error: step.error,
    drop: (files: File[]) => step.mutate(() => look({ files, choices: [] })),
    /** Shows why a drop gave no files. */
    refuse: (error: unknown): File[] => {
      step.mutate(() => Promise.reject(error));
      return [];
    },
    dismiss: () => setState(undefined),
    apply: () => state && step.mutate(() => apply(state, state.tables)),
    answer: ({ statuses = [], conflicts }: Answers) =>
      state && step.mutate(() => look({ ...state, statuses: [...(state.statuses ?? []), ...statuses], conflicts })),
    choose: (table: number, chosen: FileChoices): void => {
      if (!state) return;
      const choices = state.tables.map((_, index) => (index === table ? chosen : (state.choices[index] ?? {})));
      step.mutate(() => look({ ...state, choices }));
    },
  };
}
