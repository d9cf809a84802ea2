import { type MessageFormatElement, TYPE } from "@formatjs/icu-messageformat-parser";
import { parseMessage } from "../catalogues.plugin";

/** What a message does with each value: it counts by it, chooses by it, or only prints it. */
export type Use = "count" | "choice" | "print";

function usesIn(elements: MessageFormatElement[]): [name: string, use: Use][] {
  return elements.flatMap((element): [string, Use][] => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.argument) return [[element.value, "print"]];
    if (!("options" in element)) return [[element.value, "count"]];
    const inner = Object.values(element.options).flatMap(({ value }) => usesIn(value));
    return [[element.value, element.type === TYPE.select ? "choice" : "count"], ...inner];
  });
}

export function usesOf(language: string, id: string, message: string) {
  return usesIn(parseMessage(language, id, message));
}
