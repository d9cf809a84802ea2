import { LANGUAGES } from "virtual:catalogues";

/** The first of a browser's languages that the page speaks. */
export function pickLanguage(tags: readonly string[]): string {
  const codes = tags.map((tag) => tag.split("-")[0] ?? "");
  return codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/** The browser's own variety of a language, which decides how a date is written. */
export function localeFor(language: string, tags: readonly string[]): string {
  const variety = new RegExp(`^${language}-[A-Z]{2}$`);
  return tags.find((tag) => variety.test(tag)) ?? (LANGUAGES[language] ?? LANGUAGES.en).tag;
}
