import { counted } from "../../core/text.ts";
import { train, type TrainRequest } from "../usecases/train.ts";
import { tell, withProgress } from "./terminal.ts";

export async function run(request: TrainRequest): Promise<void> {
  const { name, steps, shoppers, notice } = await withProgress((progress) => train(request, progress));
  tell(`Learned "${name}" from ${counted(shoppers, "shopper")}: ${counted(steps, "step")}.`);
  if (notice && request.maxQuestions !== 0) tell(notice);
}
