import { expect, test } from "vitest";
import { chartFault } from "../../src/core/shop/sizes.ts";
import { readSizeTable, usualChart } from "../../src/core/shop/sizeTable.ts";

const LETTERS = ["S", "M", "L"];
const LENGTHS = ["147cm", "152cm", "156cm", "162cm"];

test.each([
  "Size\tChest (cm)\nSmall\t80-89\nMedium\t90-99\nLarge\t100-110\n",
  "Chest cm;Size\r\nunder 90;S\r\n90–100;M\r\n100+;L",
  "Size\tS\tM\tL\nChest\t80-90 cm\t90-100 cm\t100-110 cm",
])("a pasted chart is read however it is laid out: %j", (text) => {
  expect(readSizeTable(text, LETTERS)).toEqual({
    measure: "Chest",
    unit: "cm",
    rows: [{ below: 90, sizes: ["S"] }, { below: 100, sizes: ["M"] }, { sizes: ["L"] }],
  });
});

test("where ranges overlap, both sizes fit", () => {
  expect(readSizeTable("147\t45-65 kg\n152-156\t55-80 kg", LENGTHS)).toEqual({
    measure: "Weight",
    unit: "kg",
    rows: [
      { below: 55, sizes: ["147cm"] },
      { below: 65, sizes: ["147cm", "152cm", "156cm"] },
      { sizes: ["152cm", "156cm"] },
    ],
  });
});

test.each(["", "hello", "XXL\t90-100\nXS\t60-70"])("%j is refused as no chart of these sizes", (text) => {
  expect(() => readSizeTable(text, LETTERS)).toThrow("Copy two columns");
});

test("a usual chart is offered only where it reaches the sizes in stock", () => {
  const charts = [
    usualChart("Snowboards", LENGTHS),
    usualChart("Road Bikes", LETTERS),
    usualChart("Bikes", ["50cm", "54cm", "58cm"]),
  ];
  expect(charts.map((chart) => [chart.measure, chartFault(chart)])).toEqual([
    ["Weight", undefined],
    ["Height", undefined],
    ["Height", undefined],
  ]);
  expect(charts[0].rows.at(-1).sizes).toEqual(["162cm"]);
  expect([usualChart("Snowboard Boots", LENGTHS), usualChart("Skis", LETTERS)]).toEqual([undefined, undefined]);
});
