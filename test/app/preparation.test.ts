import { expect, test } from "vitest";
import { questionsToAdd } from "../../src/main/usecases/questions.ts";
import { trimsOfFinder } from "../../src/main/usecases/validate.ts";
import { enter } from "../support/api.ts";
import { quietly, trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";

test("requests that interrupt the server's reading ahead get the same answers, and an edit is not missed", async () => {
  const { path } = await trained(tentShop());
  const ask = await enter(path);
  const direct = (result) => ({ status: 200, ...JSON.parse(JSON.stringify(result)) });
  await ask("/projects/1/prepare", { finder: "No such finder" });
  await ask("/projects/1/prepare", {});
  expect(await ask("/projects/1/questions/new")).toEqual(direct(await questionsToAdd({ path }, quietly)));
  const before = await ask("/projects/1/shape/trims");
  expect(before).toEqual(direct(trimsOfFinder({ path })));

  const { outline } = await ask("/projects/1/finder");
  await ask("/projects/1/shape/marks", { edit: { kind: "prune", step: outline.id } });
  expect(await ask("/projects/1/shape/trims")).not.toEqual(before);
});
