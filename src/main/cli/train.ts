import { counted } from "../../core/lib/text.ts";
import { train, type TrainRequest } from "../usecases/train.ts";
import { tell, withProgress } from "./terminal.ts";

export async function runTrain(request: TrainRequest): Promise<void> {
  const { name, steps, shoppers, notice, frozenBy } = await withProgress((progress) => train(request, progress));
  tell(`Learned "${name}" from ${counted(shoppers, "shopper")}: ${counted(steps, "step")}.`);
  if (frozenBy !== undefined)
    tell(`The questions stay as they are, since you approved "${frozenBy}". --regrow looks for better ones.`);
  if (notice && request.maxQuestions !== 0) tell(notice);
}
