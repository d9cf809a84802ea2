import { LANGUAGES } from "virtual:catalogues";
import { translator } from "../src/base/messages/translator";

/** A translator with every screen's messages. */
async function load(language: string) {
  const parts = Object.values(LANGUAGES[language]?.parts ?? {});
  const loaded = await Promise.all(parts.map((download) => download()));
  return translator(language, Object.assign({}, ...loaded.map((part) => part.default)));
}

export const [en, zh] = [await load("en"), await load("zh")];
