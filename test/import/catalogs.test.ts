import { expect, test } from "vitest";
import { cellOf } from "../../src/core/shop/column.ts";
import { isSellable } from "../../src/core/shop/product.ts";
import { plainText } from "../../src/main/sources/files/reading/plainText.ts";
import { readImported } from "../../src/main/store/attributes.ts";
import { readListed } from "../../src/main/store/products.ts";
import { readProject } from "../../src/main/store/project.ts";
import { importTables, newPath, projectOf } from "../support/project.ts";

function catalogOf(products) {
  return readProject(projectOf({ products }), (project) => {
    const columns = readImported(project, "products");
    const attributesOf = (row) =>
      Object.fromEntries(columns.map((column) => [column.name, cellOf(column, row)]).filter(([, cell]) => cell));
    return Object.fromEntries(
      readListed(project).map((product) => [
        product.id,
        { ...product, sellable: isSellable(product), attributes: attributesOf(product.row) },
      ]),
    );
  });
}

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
    { id: "12", sku: null, options: { Size: "2", Fabric: "" }, price: 40, inStock: false },
  ]);
  expect(catalog[10].attributes).toEqual({ type: "Hoodies", description: "Warm\nand soft", Fabric: "Wool|Silk" });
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
  expect(catalog.S.attributes).toEqual({ type: "Straps", material: "Cotton" });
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
