import { InputError } from "../../core/inputError.ts";
import { counted } from "../../core/text.ts";
import { type Role, ROLES, sourceFile } from "../import/sourceFile.ts";
import { importFiles } from "../usecases/importFiles.ts";
import { tell, withProgress } from "./terminal.ts";

export async function run(path: string, paths: Partial<Record<Role, string>>): Promise<void> {
  const files = ROLES.flatMap((role) => (paths[role] ? sourceFile(paths[role], role) : []));
  if (files.length === 0)
    throw new InputError(`Name a file to import with ${ROLES.map((role) => `--${role}`).join(", ")}.`);
  for (const { file, role, rows, notes } of await withProgress((progress) => importFiles({ path, files }, progress))) {
    tell(`${file}: ${counted(rows, "row")} of ${role}.`);
    for (const note of notes) tell(`  ${note}`);
  }
}
