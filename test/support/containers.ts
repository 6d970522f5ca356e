import { strToU8, zipSync } from "fflate";

export const zip = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));

/** The parts of a workbook, from each tab's rows by their numbers. The tabs are named Tab1, Tab2 and so on. */
export function workbook(...tabs) {
  const cell = (value, at) =>
    typeof value === "number"
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const sheet = (rows) => {
    const data = Object.entries(rows).map(
      ([row, cells]) => `<row r="${row}">${cells.map((value, at) => cell(value, "ABC"[at] + row)).join("")}</row>`,
    );
    return `<worksheet><sheetData>${data.join("")}</sheetData></worksheet>`;
  };
  const each = (write) => tabs.map((_, at) => write(at + 1)).join("");
  const relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return {
    "xl/workbook.xml": `<workbook xmlns:r="${relationships}"><sheets>${each((n) => `<sheet name="Tab${n}" sheetId="${n}" r:id="a${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((n) => `<Relationship Id="a${n}" Type="${relationships}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(tabs.map((rows, at) => [`xl/worksheets/sheet${at + 1}.xml`, sheet(rows)])),
  };
}
