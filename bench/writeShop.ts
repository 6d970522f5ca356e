// Writes a shop's CSV files: npx node bench/writeShop.ts sample|usual1000|2000x100000 FOLDER
import { mkdirSync } from "node:fs";
import { sampleShop } from "../src/core/sample/sampleShop.ts";
import { saveTables } from "./support/files.ts";
import { lifelikeShop } from "./support/lifelikeShop.ts";
import { usualShop } from "./support/usualShop.ts";

const [name, folder] = process.argv.slice(2);
const [usual, surveyed] = [/^usual(\d+)$/.exec(name), /^(\d+)x(\d+)$/.exec(name)];

function tablesOf() {
  if (usual) return usualShop(Number(usual[1]));
  if (surveyed) return lifelikeShop(Number(surveyed[1]), Number(surveyed[2]), "answers");
  if (name === "sample") return sampleShop();
  throw new Error(`${name} is neither a folder nor a made-up shop.`);
}

const tables = tablesOf();
mkdirSync(folder, { recursive: true });
saveTables(folder, tables);
