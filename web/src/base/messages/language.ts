import { type Preferences, usePreferences } from "../preferences";

export type Language = Exclude<Preferences["language"], "auto">;

export const LANGUAGE_TAGS: Record<Language, string> = { en: "en", zh: "zh-Hans" };

/** The first of a browser's languages that the page speaks. */
export function pickLanguage(tags: readonly string[]): Language {
  const spoken = tags.map((tag) => tag.slice(0, 2)).find((code) => code in LANGUAGE_TAGS);
  return (spoken ?? "en") as Language;
}

/** The browser's own variety of a language, which decides how a date is written. */
export function localeFor(language: Language, tags: readonly string[]): string {
  return (
    tags.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag)) ?? LANGUAGE_TAGS[language]
  );
}

export function useLanguage(): Language {
  const { language } = usePreferences();
  return language === "auto" ? pickLanguage(navigator.languages) : language;
}

/** Makes the hook that gives a screen its texts. Each screen keeps them in its own `texts.ts`. */
export function defineTexts<Texts>(texts: Record<Language, Texts>): () => Texts {
  return () => texts[useLanguage()];
}
