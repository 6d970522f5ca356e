import { expect, test } from "vitest";
import { z } from "zod";
import { readUpload } from "../../src/main/server/upload.ts";

const listing = z.object({ files: z.array(z.object({ name: z.string(), size: z.number() })) });
const read = (body, length = body.length) =>
  readUpload(
    new Request("http://asktree.invalid", { method: "POST", body, headers: { "content-length": length } }),
    listing,
  );

const TWO = '{"files":[{"name":"a","size":2},{"name":"b","size":1}]}\n';

test("an upload is cut into its files", async () => {
  const { files } = await read(`${TWO}x\ny`);
  expect(files.map(({ name, bytes }) => [name, String(bytes)])).toEqual([
    ["a", "x\n"],
    ["b", "y"],
  ]);
});

test.each([`${TWO}x`, "not a listing\n", ""])("%j is refused", async (body) => {
  await expect(read(body)).rejects.toThrow(/did not arrive whole/);
});

test("an upload past the limit is refused before it is read", async () => {
  await expect(read(TWO, 6e8)).rejects.toThrow(/limit of 500 MB/);
});
