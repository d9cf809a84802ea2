import { type MessageFormatElement, TYPE } from "@formatjs/icu-messageformat-parser";
import { expect, test } from "vitest";
import { parseMessage, readCatalogues } from "../catalogues.plugin";

const catalogues = readCatalogues();
const english = catalogues.get("en") ?? {};

/** What a message does with each value: it counts by it, chooses by it, or only prints it. */
type Use = "count" | "choice" | "print";

function usesOf(elements: MessageFormatElement[]): [name: string, use: Use][] {
  return elements.flatMap((element): [string, Use][] => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.argument) return [[element.value, "print"]];
    if (!("options" in element)) return [[element.value, "count"]];
    const inner = Object.values(element.options).flatMap(({ value }) => usesOf(value));
    return [[element.value, element.type === TYPE.select ? "choice" : "count"], ...inner];
  });
}

const TYPES: Record<Use, string> = { count: "number", choice: "string", print: "string | number" };

test("the types of the messages' values are current; `npm run messages` rewrites them", async () => {
  const lines = Object.entries(english).flatMap(([id, message]) => {
    const types = new Map<string, string>();
    for (const [name, use] of usesOf(parseMessage("en", id, message))) {
      if (use !== "print" || !types.has(name)) types.set(name, TYPES[use]);
    }
    const fields = [...types].map(([name, type]) => `${name}: ${type}`);
    return fields.length > 0 ? [`  "${id}": { ${fields.join("; ")} };\n`] : [];
  });
  await expect(
    "// Generated from catalogues/en.json by `npm run messages`. Do not edit.\n\n" +
      `export interface MessageValues {\n${lines.join("")}}\n`,
  ).toMatchFileSnapshot("../src/base/messages/values.ts");
});
