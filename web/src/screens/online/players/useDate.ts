import { localeFor } from "../../../base/messages/language";
import { useTranslator } from "../../../base/messages/messages";

export function useDate(): (time: number) => string {
  const locale = localeFor(useTranslator().language, navigator.languages);
  return (time) => new Date(time).toLocaleDateString(locale, { dateStyle: "medium" });
}
