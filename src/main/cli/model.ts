import { fetchModel } from "../model/modelFiles.ts";
import { tell, withProgress } from "./terminal.ts";

export async function runModel(request: { from?: string }): Promise<void> {
  const { name, folder, fetched } = await withProgress((progress) => fetchModel(request, progress));
  tell(`The language model ${name} is ${fetched ? "now" : "already"} in ${folder}`);
}
