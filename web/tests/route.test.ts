import { expect, test, vi } from "vitest";

test("a screen that is being left cannot undo the navigation", async () => {
  const [location, window] = [{ hash: "#/review" }, new EventTarget()];
  const replaceState = (_state: null, _title: string, hash: string) => {
    location.hash = hash;
  };
  vi.stubGlobal("location", location);
  vi.stubGlobal("history", { replaceState });
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  const { showAddress, watchRoute } = await import("../src/base/route");
  const route = watchRoute();

  location.hash = "#/analysis";
  showAddress("#/review?step=1");
  window.dispatchEvent(new Event("hashchange"));
  expect(route.get().screen).toBe("analysis");

  showAddress("#/analysis?moves=h8");
  showAddress("#/analysis?moves=h8,i9");
  expect(location.hash).toBe("#/analysis?moves=h8,i9");
});
