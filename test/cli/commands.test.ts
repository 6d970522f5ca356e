import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { asktree } from "../support/commandLine.ts";
import { scratchFolder, writeTables } from "../support/files.ts";
import { projectOf, trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";

test("import, info, train, show, recommend and export, with data on standard output and nothing else", () => {
  const folder = scratchFolder();
  const path = join(folder, "tents.asktree");
  const flags = Object.entries(writeTables(folder, tentShop())).flatMap(([role, file]) => [`--${role}`, file]);
  expect(asktree("import", path, ...flags)).toMatchObject({ status: 0, stdout: "" });
  expect(asktree("info", path, "--json").json()).toEqual([
    { products: 6, sellable: 6, variants: 6, shoppers: 900, reviews: 900, orders: 0, cases: 900 },
  ]);
  expect(asktree("info", path).stdout).toMatch(/party +Number +100% filled +1 to 5/);

  expect(asktree("train", path, "--method", "evidence", "--max-questions", "2")).toMatchObject({
    status: 0,
    stdout: "",
  });
  expect(asktree("show", path).stdout).toMatch(
    /- Wintery? \(3\d% of shoppers\)\n +Top: winter \w+ tent.*\n +Ask: What is your party\?/,
  );
  expect(asktree("show", path, "--json").json()[0].branches).toHaveLength(3);

  const { visitors } = writeTables(folder, { visitors: "Shopper ID;Season;Climate;Party\n007;WINTER;Wintery;4\n" });
  expect(asktree("recommend", path, "--shoppers", visitors, "--top", "1").json()).toEqual([
    { shopper_id: "007", asked: [[expect.stringMatching(/season|climate/)], ["party"]], products: ["winter-family"] },
  ]);

  expect(asktree("export", path, "--approve", "--out", join(folder, "a/b"))).toMatchObject({ status: 0, stdout: "" });
  expect(existsSync(join(folder, "a/b/asktree.js"))).toBe(true);
});

test("a project holds several finders, each with its own settings", async () => {
  const { path } = await trained(tentShop());
  asktree("train", path, "--finder", "Quick", "--max-questions", "1");
  asktree("train", path, "--finder", "quick");
  const secondQuestion = (...words) => asktree("show", path, "--json", ...words).json()[0].branches[0].question?.text;
  expect(secondQuestion()).toBe("What is your party?");
  expect(secondQuestion("--finder", "Quick")).toBeUndefined();
  expect(asktree("show", path, "--finder", "Slow").stderr).toContain(`There is: "Product finder", "Quick"`);
});

test.each([
  [["info", "missing.asktree"], /no project at missing.asktree/],
  [["import", "PROJECT"], /Name a file to import/],
  [["import", "PROJECT", "--products", "missing.csv"], /missing.csv: no such file/],
  [["show", "PROJECT"], /Train it first/],
  [["train", "PROJECT", "--max-questions", "many"], /whole number from 0 to 10/],
  [["train", "PROJECT", "--method", "magic"], /evidence/],
  [["train", "PROJECT", "--finder", " "], /Give a name/],
  [["recommend", "PROJECT"], /--shoppers/],
  [["open", "missing.asktree", "--no-open"], /no project at/],
])("%j fails with one line that names the cause", (words, cause) => {
  const path = projectOf(tentShop(10));
  const { status, stdout, stderr } = asktree(...words.map((word) => (word === "PROJECT" ? path : word)));
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(cause)]);
});

test.each(["open", "import", "info", "train", "show", "recommend", "export"])("%s has help", (command) => {
  expect(asktree("--help").stdout).toContain(`  ${command} `);
  expect(asktree(command, "--help").stdout).toMatch(new RegExp(`^Usage: asktree ${command}[^]+Options:`));
});
