/** Made by `catalogues.plugin.ts` from the files in `catalogues`. */
declare module "virtual:catalogues" {
  import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";

  /** Parsed messages by their ids. One that takes no values is its text. */
  export type Messages = Record<string, string | MessageFormatElement[]>;

  export interface LanguageEntry {
    /** The language in BCP 47, for `Intl` and the `lang` attribute. */
    tag: string;
    /** Its name in itself. */
    name: string;
    /** Each part of its catalogue is a download of its own. */
    parts: Record<string, () => Promise<{ default: Messages }>>;
  }

  /** By the name of the catalogue's file, which is also the stored preference. */
  export const LANGUAGES: Record<string, LanguageEntry> & { en: LanguageEntry };
}
