import { strToU8, zipSync } from "fflate";

export const zip = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));

/** The parts of a workbook, from rows by their numbers. */
export function workbook(rows) {
  const cell = (value, at) =>
    typeof value === "number"
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const data = Object.entries(rows).map(
    ([row, cells]) => `<row r="${row}">${cells.map((value, at) => cell(value, "ABC"[at] + row)).join("")}</row>`,
  );
  const relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return {
    "xl/workbook.xml": `<workbook xmlns:r="${relationships}"><sheets><sheet name="One" sheetId="1" r:id="a"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="${relationships}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${data.join("")}</sheetData></worksheet>`,
  };
}
