import { InputError } from "../../core/lib/inputError.ts";
import { unpack } from "../sources/files/reading/openFile.ts";
import { sourceFile } from "../sources/files/sourceFile.ts";
import { completeBags } from "../usecases/completeBags.ts";
import type { FinderRequest } from "../usecases/finder.ts";
import { printJsonLine, tell, withProgress } from "./terminal.ts";

export async function runComplete({ bags, ...request }: FinderRequest & { bags: string; top: number }): Promise<void> {
  const [file, ...others] = await unpack([sourceFile(bags, "orders")]);
  if (others.length > 0) throw new InputError(`${bags} holds more than one table. Give just the unfinished orders.`);
  const { notes, completions } = await withProgress((progress) => completeBags({ ...request, file }, progress));
  for (const note of notes) tell(note);
  for (const completion of completions) await printJsonLine(completion);
}
