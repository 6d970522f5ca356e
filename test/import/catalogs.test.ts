import { expect, test } from "vitest";
import { filledCells } from "../../src/core/shop/attribute.ts";
import { plainText } from "../../src/main/sources/files/reading/plainText.ts";
import { readImported } from "../../src/main/store/attributes.ts";
import { readProject } from "../../src/main/store/project.ts";
import { catalogAt } from "../support/catalog.ts";
import { importTables, newPath, projectOf } from "../support/project.ts";

const catalogOf = (products) => catalogAt(projectOf({ products }));

const SHOPIFY_ROWS = `
tee,Tee,<p>Soft &amp; light</p><ul><li>Fit: slim</li></ul>,Corrie,,A > B > Shirts,"men, cotton",TRUE,Active,Size,S,'007,shopify,0,deny,10.00,https://example.com/1.jpg,4.44,spring; summer
tee,,,,,,,,,,M,008,shopify,3,deny,12.00,,4.44,
tee,,,,,,,,,,,,,,,,https://example.com/2.jpg,,
gone,Sold out,,,Hats,,,true,active,Title,Default Title,,shopify,-1,deny,5,,,
over,Oversold,,,,,,true,active,Title,Default Title,,shopify,0,CONTINUE,5,,,
loose,Untracked,,,,,,true,active,Title,Default Title,,,0,deny,5,,,
draft,Draft,,,,,,true,draft,Title,Default Title,,,,deny,5,,,
quiet,Unpublished,,,,,,false,active,Title,Default Title,,,,deny,5,,,
`;

test.each([
  "Handle,Title,Body (HTML),Vendor,Type,Product Category,Tags,Published,Status,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,Image Src",
  "URL handle,Title,Description,Vendor,Type,Product category,Tags,Published on online store,Status,Option1 name,Option1 value,SKU,Inventory tracker,Inventory quantity,Continue selling when out of stock,Price,Product image URL",
])("Shopify rows fold into products, under %s", (header) => {
  const catalog = catalogOf(`${header},Cost per item,Season (product.metafields.shopify.season)${SHOPIFY_ROWS}`);
  expect(catalog.tee).toMatchObject({ name: "Tee", url: "/products/tee", image: "https://example.com/1.jpg" });
  expect(catalog.tee.variants).toEqual([
    { id: "M", sku: "008", options: { Size: "M" }, price: 12, inStock: true },
    { id: "S", sku: "007", options: { Size: "S" }, price: 10, inStock: false },
  ]);
  expect(catalog.tee.attributes).toEqual({
    type: "Shirts",
    "parent category": "B",
    vendor: "Corrie",
    tags: "men|cotton",
    description: "Soft & light\nFit: slim",
    Season: "Spring|Summer",
  });
  expect(catalog.gone.variants[0].options).toEqual({});
  expect(Object.keys(catalog).filter((id) => catalog[id].sellable)).toEqual(["loose", "over", "tee"]);
});

const WOO_ROWS = `
11;variation;;Hoodie - 1,5;1;visible;;1;;45,50;;HOOD;Size;1\\,5;Fabric;
10;variable;HOOD;Hoodie;1;visible;Warm\\nand soft;1;;;Clothing, Clothing > Hoodies;;Size;1\\,5, 2;Fabric;Wool, Silk
12;variation;;Hoodie - 2;0;visible;;1;40;45,50;;id:10;Size;2;Fabric;
13;simple, virtual;;Cap;'-1;visible;;backorder;;9;;;Fabric;Felt;Cost;3
14;simple;;Belt;1;hidden;;0;;9;;;;;;
`;

test.each([
  "ID;Type;SKU;Name;Published;Visibility in catalog;Description;In stock?;Sale price;Regular price;Categories;Parent;Attribute 1 name;Attribute 1 value(s);Attribute 2 name;Attribute 2 value(s)",
  "ID;Type;UGS;Nom;Publié;Visibilité dans le catalogue;Description;En stock\u00a0?;Tarif promo;Tarif régulier;Catégories;Parent;Nom de l’attribut 1;Valeur(s) de l’attribut 1;Nom de l’attribut 2;Valeur(s) de l’attribut 2",
])("WooCommerce variations find their parent, under %s", (header) => {
  const catalog = catalogOf(header + WOO_ROWS);
  expect(catalog[10]).toMatchObject({ name: "Hoodie", url: "/?p=10", sellable: true });
  expect(catalog[10].variants).toEqual([
    { id: "11", sku: null, options: { Size: "1,5", Fabric: "" }, price: 45.5, inStock: true },
    { id: "12", sku: null, options: { Size: "2", Fabric: "" }, price: 40, wasPrice: 45.5, inStock: false },
  ]);
  expect(catalog[10].attributes).toEqual({
    type: "Hoodies",
    "parent category": "Clothing",
    description: "Warm\nand soft",
    Fabric: "Wool|Silk",
  });
  expect(catalog[13].attributes).toEqual({ Fabric: "Felt" });
  expect(Object.values(catalog).map(({ status }) => status)).toEqual(["active", "draft", "hidden"]);
});

test("a Google feed's items are grouped, and its details become attributes", () => {
  const item = {
    item_group_id: "J",
    image_link: "",
    product_detail: "Fit:Rise:High,:Leg:Wide",
    cost_of_goods_sold: "7 USD",
  };
  const { J } = catalogOf([
    { id: "J8", title: "Jeans - Size 8", price: "29.50 USD", availability: "in stock", size: "8", ...item },
    { id: "J9", title: "Jeans - Size 9", price: "31 USD", availability: "out_of_stock", size: "9", ...item },
  ]);
  expect(J).toMatchObject({
    name: "Jeans",
    variants: [
      { id: "J8", price: 29.5, inStock: true },
      { options: { size: "9" }, inStock: false },
    ],
  });
  expect(J.attributes).toEqual({ Rise: "High", Leg: "Wide" });
});

test("Magento's columns are guessed, and a configurable product takes its variants", () => {
  const catalog =
    catalogOf(`sku,product_type,categories,name,price,visibility,is_in_stock,additional_attributes,configurable_variations
S6,simple,,Strap 6,14,Not Visible Individually,1,,
S,configurable,Default Category/Gear|Default Category/Gear/Straps,Strap,,"Catalog, Search",1,"has_options=1,material=Cotton","sku=S6,length=6 foot"
`);
  expect(Object.keys(catalog)).toEqual(["S"]);
  expect(catalog.S).toMatchObject({
    sellable: true,
    variants: [{ sku: "S6", price: 14, options: { length: "6 foot" } }],
  });
  expect(catalog.S.attributes).toEqual({ type: "Straps", "parent category": "Gear", material: "Cotton" });
});

test("option names and values pair up by number, wherever their columns stand", () => {
  const { a } = catalogOf("Handle,Title,Option2 Name,Option1 Name,Option1 Value,Option2 Value\na,A,Color,Size,M,Red\n");
  expect(a.variants[0].options).toEqual({ Size: "M", Color: "Red" });
});

test("a title above a hand-made header and a total below it are not products", () => {
  const path = newPath();
  const [report] = importTables(path, {
    products: "Price list;;\n\nArtikelnummer;Bezeichnung;Preis\nA;Zelt;5,50\nTotal;;5,50\n",
  });
  expect(report).toMatchObject({ kept: 1, notes: ["1 row of totals skipped (row 5)."] });
});

test.each([
  [
    "<table><tr><th>Flex:</th><td><p>7/10</p></td></tr><tr><td>Shape</td><td>Twin</td></tr></table>",
    "Flex: 7/10\nShape: Twin",
  ],
  ['<h2>Care</h2><script>x()</script><a href="/y">Wash</a><br>cold<img alt="z">', "Care\nWash\ncold"],
  ["For 1 < n and R&D", "For 1 < n and R&D"],
])("%s reads as %j", (html, text) => {
  expect(plainText(html)).toBe(text);
});

test("a description nested very deep is still read", () => {
  expect(plainText(`<p>Warm</p>${"<div>".repeat(20_000)}`)).toMatch(/^Warm/);
});

test("a column that a refresh no longer has is emptied", () => {
  const path = projectOf({ products: "product_id,name,haggle room\n1,a,30%\n" });
  const [{ changes }] = importTables(path, { products: "product_id,name\n1,a\n" });
  expect(changes.changed.examples).toEqual(["a (haggle room)"]);
  expect(readProject(path, (project) => readImported(project, "products"))[0].values).toEqual([""]);
});

test("Shopify's handles become labels, spelled as the shop's texts spell them", () => {
  const catalog =
    catalogOf(`Handle,Title,Body (HTML),Option1 Name,Option1 Value,Option1 Linked To,Variant Price,Cuello (product.metafields.shopify.neckline),Code (product.metafields.custom.code)
a,Top,De algodón,Color,azul-marino,product.metafields.shopify.color-pattern,5,redondo-1; redondo; algodon; omega-3; 6-12-meses; xs,ab-1
a,,,,gris-7,,5,,
b,Cap,,Color,semi-gloss,,5,,
`);
  expect(catalog.a.variants.map(({ options }) => options.Color)).toEqual(["Azul marino", "Gris"]);
  expect(catalog.a.attributes).toMatchObject({ Cuello: "Redondo|Algodón|Omega 3|6-12 meses|XS", Code: "ab-1" });
  expect(catalog.b.variants[0].options.Color).toBe("semi-gloss");
});

test("ids that are all written like 10.0 are whole numbers, in links and parents too", () => {
  const catalog = catalogOf(`ID,Type,SKU,Name,Regular price,Parent
10.0,variable,500.0,Hoodie,,
11.0,variation,501.0,Hoodie - S,45.0,500.0
12.0,variation,502.0,Hoodie - M,45.0,500.0
`);
  expect(Object.keys(catalog)).toEqual(["10"]);
  expect(catalog[10]).toMatchObject({
    url: "/?p=10",
    variants: [
      { id: "11", sku: "501" },
      { id: "12", sku: "502" },
    ],
  });
  expect(Object.keys(catalogOf("product_id,name\n1.0,Old\n1.5,New\n"))).toEqual(["1.0", "1.5"]);
});

test("entities are decoded once, in names, options and attributes", () => {
  const catalog = catalogOf(`ID,Type,Name,Regular price,Categories,Parent,Attribute 1 name,Attribute 1 value(s)
1,variable,Salt &amp; pepper &amp;lt; R&D&copy,,"Sale, Home &amp; garden > Pots &amp; pans",,Finish,
2,variation,x,10,,id:1,Finish,Tv&#228;tt
`);
  expect(catalog[1]).toMatchObject({
    name: "Salt & pepper &lt; R&D&copy",
    variants: [{ options: { Finish: "Tvätt" } }],
    attributes: { type: "Pots & pans" },
  });
});

test.each([
  ["2020-01-01 0:00:00", "2999-12-31 23:59:59", 5, /sale price that ends, the first on 2999-12-31/],
  ["2020-01-01 0:00:00", "", 5, /^$/],
  ["", "2020-01-31 23:59:59", 50, /^$/],
  ["2999-01-01 0:00:00", "", 50, /^$/],
  ["23/12/2020 14:41", "12/04/2999 14:41", 5, /the first on 2999-04-12/],
  ["1/2/2020", "4/13/2999", 5, /the first on 2999-04-13/],
  ["01/02/2020", "03/04/2999", 50, /regular price, since the sale's dates/],
])("a sale from %j to %j gives %d", (start, end, price, note) => {
  const path = newPath();
  const [{ notes }] = importTables(path, {
    products: `ID,Type,Name,Date sale price starts,Date sale price ends,Sale price,Regular price\n1,simple,Kettle,${start},${end},5,50\n`,
  });
  expect(catalogAt(path)[1].variants[0].price).toBe(price);
  expect(notes.join(" ")).toMatch(note);
});

test("a feed's sale runs between the two dates of one cell", () => {
  const item = { title: "Kettle", image_link: "", price: "50 USD", sale_price: "5 USD" };
  const catalog = catalogOf([
    { id: "on", ...item, sale_price_effective_date: "2020-02-24T13:00-0800/2999-02-28T15:30-0800" },
    { id: "over", ...item, sale_price_effective_date: "2020-02-24T13:00-0800/2020-02-28T15:30-0800" },
  ]);
  expect([catalog.on, catalog.over].map(({ variants }) => variants[0].price)).toEqual([5, 50]);
});

test("words in place of a price leave the product without one, and are reported", () => {
  const path = newPath();
  const [{ notes }] = importTables(path, { products: "SKU,Name,Price\n1,a,£5\n2,b,POA\n3,c,£６．５\n" });
  expect(catalogAt(path)[2]).toMatchObject({ sellable: true, variants: [{ price: null }] });
  expect(catalogAt(path)[3].variants[0].price).toBe(6.5);
  expect(notes).toContain("1 row kept without a price, for having words in its place (row 3).");
});

test.each(["2-Jan", "Jan-02", "04. Mrz", "1/2/2026", "2026-01-02T00:00:00.000Z"])("the size %s is refused", (size) => {
  expect(() => catalogOf(`Handle,Title,Option1 Name,Option1 Value\na,Top,Size,1-2\nb,Top,Size,${size}\n`)).toThrow(
    /row 3: the size .* is a date. A spreadsheet/,
  );
});

test("two products under one SKU are refused, and a row that is only repeated is not", () => {
  const sheet = "SKU,Name,Price,Weight\n10,Tent,5,700 g\n10,Tent,5,700 g\n";
  expect(Object.keys(catalogOf(sheet))).toEqual(["10"]);
  expect(() => catalogOf(`${sheet}10,Stove,9,100 g\n`)).toThrow(/row 4: SKU "10" is also on row 2, with other values/);
});

test("translated copies are left out, and the report says how to get another language", () => {
  const path = newPath();
  const [{ notes }] = importTables(path, {
    products: "ID,Type,Name,Regular price,Language\n1,simple,Tasse,10,fr\n2,simple,Mug,10,en\n3,simple,Plateau,10,\n",
  });
  expect(Object.keys(catalogAt(path))).toEqual(["1", "3"]);
  expect(notes.join(" ")).toMatch(/translated copy, in en \(row 3\).*read in fr.*export that one alone/);
});

test("what Shopify flags as a gift card is not shown, whatever it is called", () => {
  const catalog = catalogOf("Handle,Title,Variant Price,Gift Card\na,Treat them,5,TRUE\nb,Hat,5,FALSE\nc,Cap,5,\n");
  expect(Object.values(catalog).map(({ sellable }) => sellable)).toEqual([false, true, true]);
  expect(catalog.b.attributes).toEqual({});
});

test("an export plugin's group costs what its cheapest member does", () => {
  const catalog = catalogOf(`ID,Product Name,Post Type,Permalink,Visibility,Grouped products,Regular Price,Image URL
1,Feed,product,https://a.example/feed,visible,"Feed, 1 l|~||~|Feed 5 l",,https://a.example/1.jpg||https://a.example/2.jpg
2,"Feed, 1 l",product,https://a.example/1,hidden,,9,
3,Feed 5 l,product,https://a.example/5,hidden,,30,
`);
  expect(catalog[1]).toMatchObject({ sellable: true, image: "https://a.example/1.jpg", variants: [{ price: 9 }] });
  expect(catalog[2].sellable).toBe(false);
});

test("a price-comparison feed's variants are told apart by size and the rest", () => {
  const { coat } = catalogOf(`Handle,Artikelnummer im Shop,Produktname,Variant,Preis (Brutto),Currency
coat,A1,Mantel,Blau / 40,10.00,EUR
coat,A2,Mantel,XL,12.00,EUR
`);
  expect(coat.variants.map(({ options }) => options)).toEqual([{ Variant: "Blau", Size: "40" }, { Size: "XL" }]);
});

test.each([
  ["Shopify's export", "Handle,Title,Variant Price,Variant Compare At Price\na,A,30,40\nb,B,30,30\nc,C,30,0"],
  ["Shopify's template", "URL handle,Title,Price,Compare-at price\na,A,30,40\nb,B,30,20\nc,C,30,"],
  ["a feed", "id,title,image_link,price,sale_price\na,A,,40 USD,30 USD\nb,B,,30 USD,\nc,C,,30 USD,35 USD"],
  ["a plain sheet", "product_id,name,price,was price\na,A,30,40\nb,B,0,30\nc,C,30,ask"],
])("%s gives a was-price only where the price is reduced", (_, text) => {
  const { a, b, c } = catalogOf(text);
  expect([a, b, c].map(({ variants }) => variants[0].wasPrice)).toEqual([40, undefined, undefined]);
});

test.each(["product_id,name,available", "Artikelnummer,Name,Verfügbar", "sku,title,is_available"])(
  "a product that is not available is not shown, under %s",
  (header) => {
    const catalog = catalogOf(`${header}\n1,Gin,yes\n2,Rum,no\n`);
    expect(Object.values(catalog).map(({ name, sellable }) => [name, sellable])).toEqual([
      ["Gin", true],
      ["Rum", false],
    ]);
  },
);

test.each(["product_id,name,available,stock", "sku,title,available,qty"])(
  "a count of none is not overruled by the word available, under %s",
  (header) => {
    const catalog = catalogOf(`${header}\n1,Gin,yes,0\n2,Rum,yes,4\n`);
    expect(Object.values(catalog).map(({ sellable }) => sellable)).toEqual([false, true]);
  },
);

test("a spreadsheet's errors and a script's NaN are no values, and the brand NAN is one", () => {
  const path = projectOf({
    products: "product_id,name,maker,grams\n1,Milk,NAN,800\n2,Rusk,nan,#DIV/0!\n3,Tea,#REF!,NaN\n",
  });
  const columns = readProject(path, (project) => readImported(project, "products"));
  expect(columns.map((column) => filledCells(column).map(({ cell }) => cell))).toEqual([["NAN"], ["800"]]);
});
