/** The engine's two files, each downloaded once. After a failure, the next call tries again. */

import networkUrl from "../../crates/engine/goren.net?url";
import { RequestError, TemporaryError } from "../src/base/api/questions";
import { pickLanguage } from "../src/base/messages/language";
import { preferences } from "../src/base/preferences";
import moduleUrl from "./engine/goren_bg.wasm?url";

const NO_WEBASSEMBLY = {
  en: "WebAssembly with SIMD is missing or switched off in this browser; try another",
  zh: "此浏览器不支持或已禁用 WebAssembly SIMD，请换用其他浏览器",
};

async function download(url: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(url);
    // Some hosts answer for a missing file with their front page.
    const isPage = response.headers.get("content-type")?.includes("html");
    if (response.ok && !isPage) return await response.arrayBuffer();
  } catch {}
  throw new TemporaryError("undownloaded");
}

function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

export const engineModule = once(async () => {
  const bytes = await download(moduleUrl);
  try {
    return await WebAssembly.compile(bytes);
  } catch {
    const { language } = preferences.get();
    const spoken = language === "auto" ? pickLanguage(navigator.languages) : language;
    throw new RequestError("unsupported", NO_WEBASSEMBLY[spoken]);
  }
});

export const network = once(() => download(networkUrl));
