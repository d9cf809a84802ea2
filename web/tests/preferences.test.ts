import { expect, test } from "vitest";
import { localeFor, pickLanguage } from "../src/base/messages/language";
import { readPreferences } from "../src/base/preferences";

test("a damaged preference falls back alone", () => {
  localStorage.setItem("goren.preferences", '{"version":1,"theme":"plaid","sound":false}');
  expect(readPreferences()).toMatchObject({ theme: "auto", sound: false });
  localStorage.setItem("goren.preferences", "{");
  expect(readPreferences()).toMatchObject({ theme: "auto", sound: true });
});

test("the language is the first of the browser's that the page speaks", () => {
  expect(pickLanguage(["fr", "zh-CN", "en"])).toBe("zh");
  expect(pickLanguage(["en-US", "zh"])).toBe("en");
  expect(pickLanguage(["fr"])).toBe("en");
});

test("dates follow the browser's country, in the page's language", () => {
  expect(localeFor("en", ["fr-FR", "en-GB"])).toBe("en-GB");
  expect(localeFor("zh", ["en-GB"])).toBe("zh-Hans");
});
