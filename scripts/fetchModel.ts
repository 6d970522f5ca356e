// Gets the language model if it is missing and can be had. Without it, matching only suggests fewer words.
import { withProgress } from "../src/main/cli/terminal.ts";
import { errorMessage } from "../src/main/lib/errorMessage.ts";
import { fetchModel } from "../src/main/model/modelFiles.ts";

await withProgress((progress) => fetchModel({}, progress)).catch((error) => console.error(errorMessage(error)));
