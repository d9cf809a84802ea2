import { useTranslator } from "./messages";

/** For the texts that are not yet in the catalogues. */
export function defineTexts<Texts>(texts: Record<"en" | "zh", Texts>): () => Texts {
  return () => texts[useTranslator().language === "zh" ? "zh" : "en"];
}
