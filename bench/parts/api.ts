import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { hc } from "hono/client";
import { DEFAULT_WEIGHTS } from "../../src/core/cases/case.ts";
import { TARGETS } from "../../src/core/publish/export/targets.ts";
import { stepsBelow } from "../../src/core/publish/outline.ts";
import type { Api } from "../../src/main/server/server.ts";
import { CLICK_MS, type FigureColumn } from "../figures.ts";
import type { BenchShop } from "../shop.ts";
import { type RunningApp, launchApp } from "../support/processes.ts";

type Answer<Data> = { ok: boolean; text(): Promise<string>; json(): Promise<Data> };
type Session = Awaited<ReturnType<typeof sessionOf>>;

/** Every kind of request, once, in the order of a day's work. So a first request pays for what later ones reuse. */
export async function timeApi(shop: BenchShop, sheet: FigureColumn): Promise<void> {
  await using app = await launchApp(shop.scratch);
  const session = await sessionOf(app, shop, sheet);
  for (const part of [panels, edits, tables, cases, exports, learning]) await part(session, shop);
  sheet.figure("Main thread held, at the longest", session.longestHold(), CLICK_MS);
  sheet.figure("Peak MB", (await app.usage()).megabytes);
}

async function sessionOf(app: RunningApp, { project }: BenchShop, sheet: FigureColumn) {
  const { origin } = new URL(app.address);
  const entered = await fetch(app.address, { redirect: "manual" });
  const api = hc<Api>(`${origin}/api`, {
    headers: { origin, cookie: entered.headers.getSetCookie()[0].split(";")[0] },
  });
  let longest = 0;
  const time = async <Data>(what: string, request: () => Promise<Answer<Data>>): Promise<Data> => {
    const [before, began] = [await app.usage(), performance.now()];
    const response = await request();
    if (!response.ok) throw new Error(`${what}: ${await response.text()}`);
    const data = await response.json();
    const [wall, { cpu, held }] = [performance.now() - began, await app.usage()];
    longest = Math.max(longest, held[sheet.clock]);
    // Work in a worker shows progress and can be cancelled. What holds the main thread cannot.
    sheet.time(what, { wall, cpu: cpu - before.cpu }, held[sheet.clock] > CLICK_MS ? CLICK_MS : Infinity);
    return data;
  };
  const { id } = await time("Open the project", () => api.open.$post({ json: { path: project } }));
  const at = api.projects[":id"];
  const param = { id: String(id) };
  const get = { param, query: {} };
  const summary = await time("Summary", () => at.$get({ param }));
  const view = await time("Flowchart", () => at.finder.$get(get));
  const steps = stepsBelow(view.outline);
  const step = steps.find(({ question }) => question && question.source !== "catalog") ?? steps[0];
  return { at, param, get, time, summary, view, step, product: step.products[0], longestHold: () => longest };
}

async function panels({ at, param, get, time, step, product }: Session) {
  await time("Questions to add, first", () => at.questions.new.$get(get));
  await time("List of questions", () => at.questions.$get(get));
  const ofStep = { param, query: { step: step.id } };
  await time("Other questions", () => at.shape.questions.$get(ofStep));
  await time("A step's answers", () => at.shape.answers.$get(ofStep));
  await time("Pruning slider, first", () => at.shape.trims.$get(get));
  await time("Attribute weights", () => at.insight.weights.$post({ param, json: { replies: step.typical } }));
  await time("Product search", () => at.insight.products.$get({ param, query: { search: product.name } }));
  await time("Paths to a product", () => at.insight.reach.$get({ param, query: { product: product.id } }));
  await time("Replay a shopper", () => at.insight.replay.$post({ param, json: { shopper: { step: step.id } } }));
  await time("Spreadsheet of paths", () => at.insight.paths.$get(get));
  await time("Checklist", () => at.rules.checklist.$get(get));
  await time("Wording", () => at.wording.$get(get));
  const typed = { label: "Keeps the rain out", model: false };
  await time("Match a typed answer, first", () => at.match.$post({ param, json: typed }));
  await time("Match a typed answer", () => at.match.$post({ param, json: { ...typed, label: "For a beginner" } }));
  await time("Results", () => at.visits.$get(get));
}

async function edits({ at, param, get, time, view, step: { id: step, question }, product }: Session) {
  if (!question) return;
  const undo = () => time("Undo", () => at.history.$post({ param, json: { way: "undo" } }));
  const { learned, advice } = await (await at.shape.questions.$get({ param, query: { step } })).json();
  const other = [...learned, ...advice].find(({ current }) => !current)?.id;
  const own = { text: "Is it a gift?", kind: "pick-one" as const, answers: ["Yes", "No"] };
  const ids = view.ids[question.index];
  type Edit = Parameters<typeof at.shape.$post>[0]["json"]["edit"];
  const reshapings: Record<string, Edit | undefined> = {
    "Swap a question": other === undefined ? other : { kind: "swap", step, question: other },
    "Insert an own question": { kind: "insert", step, question: own },
    "Remove a question": { kind: "remove", step },
    "Regrow a branch": { kind: "regrow", step },
    "Merge answers":
      question.kind === "pick-one" && ids.answers.length > 2
        ? { kind: "merge", step, answers: ids.answers.slice(0, 2) }
        : undefined,
  };
  for (const [what, edit] of Object.entries(reshapings)) {
    if (!edit) continue;
    await time(what, () => at.shape.$post({ param, json: { edit } }));
    await time("Flowchart after a refit", () => at.finder.$get(get));
    await time(`${what}: its effect`, () => at.shape.effect.$get(get));
    await undo();
  }
  await time("Prune", () => at.shape.marks.$post({ param, json: { edit: { kind: "prune", step } } }));
  await undo();
  await time("Flowchart after undo", () => at.finder.$get(get));
  const spot = { question: ids.question, part: "text" as const };
  await time("Reword", () => at.wording.$post({ param, json: { spot, text: "Which one?" } }));
  const rule = { action: "boost" as const, place: "finder" as const, conditions: [{ products: [product.id] }] };
  await time("Add a rule", () => at.rules.save.$post({ param, json: { rule } }));
  await time("Change the look", () => at.look.$post({ param, json: { look: { radius: 3 } } }));
  await time("Flowchart after other edits", () => at.finder.$get(get));
  await time("Summary after an edit", () => at.$get({ param }));
  await time("Name a version", () => at.history.versions.$post({ param, json: { action: "save", name: "One" } }));
  await time("Compare versions", () => at.history.comparison.$get({ param, query: { before: "One" } }));
}

async function tables({ at, param, time, summary }: Session) {
  await time("Attributes and advice", () => at.data.$get({ param }));
  await time("New models", () => at.catalog.successions.$get({ param }));
  for (const table of ["products", "shoppers", "reviews", "orders"] as const) {
    if (summary.counts[table] === 0) continue;
    const page = (query: { search?: string; sort?: string; from?: string }) => () =>
      at.data.page.$get({ param, query: { table, from: "0", count: "100", ...query } });
    const { headings } = await time(`Table of ${table}`, page({}));
    await time(`Table of ${table}: search`, page({ search: "e 12" }));
    await time(`Table of ${table}: sort`, page({ sort: headings[0].key }));
    await time(`Table of ${table}: scroll`, page({ sort: headings[0].key, from: "100" }));
  }
}

async function cases({ at, param, get, time, step }: Session) {
  await time("Read the cases", () => at.cases.$get(get));
  const json = { replies: step.branches.at(0)?.typical ?? [], item: 0, weights: DEFAULT_WEIGHTS };
  await time("Case query", () => at.cases.consult.$post({ param, json }));
  await time("Companions", () => at.cases.companions.$get(get));
}

async function exports({ at, param, get, time }: Session, { scratch }: BenchShop) {
  await time("What an export holds", () => at.export.contents.$get(get));
  const { columns } = await (await at.export.contents.$get(get)).json();
  await at.export.approval.$post({ param, json: { columns: columns.map(({ id }) => id), approved: true } });
  for (const to of TARGETS)
    await time(`Export: ${to}`, () => at.export.$post({ param, json: { to, folder: join(scratch, `to ${to}`) } }));
}

async function learning({ at, param, time }: Session, { files }: BenchShop) {
  await time("Mine tags", () => at.needs.read.$post({ param, json: {} }));
  const catalog = readFileSync(files[0].path);
  const listing = JSON.stringify({ files: [{ name: basename(files[0].path), size: catalog.length }] });
  const body = new Blob([`${listing}\n`, catalog]);
  await time("Refresh the catalog", () => at.import.$post({ param }, { init: { body } }));
  await time("Learn again", () => at.train.$post({ param, json: {} }));
  await time("Accept it", () => at.train.proposal.$post({ param, json: { accepted: true } }));
  const change = { kind: "add" as const, type: "category" as const };
  await time("Add an attribute", () =>
    at.data.edit.$post({ param, json: { owner: "products", column: "Mood", change } }),
  );
}
