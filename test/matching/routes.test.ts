import { expect, test } from "vitest";
import { readModel } from "../../src/main/model/modelFiles.ts";
import { enter } from "../support/api.ts";
import { scratchFolder } from "../support/files.ts";
import { importTables, projectOf } from "../support/project.ts";

const POLISH = { product_id: "1", name: "Polish", price: "5", description: "Gives leather a deep shine." };
const SPRAY = { product_id: "2", name: "Spray", price: "5", description: "Waterproof cover for wet weather." };

test("the app matches a typed answer without the model, and sees a new import", async () => {
  const path = projectOf({ products: [POLISH] });
  const ask = await enter(path);
  expect(await ask("/model")).toMatchObject({ ready: false, megabytes: 24 });
  expect((await ask("/model", { from: scratchFolder() })).error).toContain("is missing");
  expect((await ask("/projects/1/match", { label: " " })).status).toBe(400);
  expect(await ask("/projects/1/match", { label: "Wet weather" })).toMatchObject({ usedModel: false, products: [] });
  importTables(path, { products: [POLISH, SPRAY] });
  const { products } = await ask("/projects/1/match", { label: "Wet weather", top: 1 });
  expect(products).toMatchObject([{ id: "2", proof: { text: SPRAY.description, words: ["wet", "weather"] } }]);
});

test("the app uses the model as soon as it has it", async ({ skip }) => {
  const from = readModel()?.folder;
  skip(!from, "The language model is not on this computer: run `node bin/asktree.js model`.");
  const ask = await enter(projectOf({ products: [POLISH, SPRAY] }));
  expect((await ask("/projects/1/match", { label: "Rainy" })).usedModel).toBe(false);
  expect(await ask("/model", { from })).toMatchObject({ ready: true, fetched: true });
  expect(await ask("/projects/1/match", { label: "Rainy", top: 1 })).toMatchObject({
    usedModel: true,
    products: [{ id: "2" }],
  });
});
