/** Keeps the site for use offline, and tells when a new version is ready. */

import { Store } from "../src/base/lib/store";

/** A new version that is stored whole. A message makes it take over. */
export const update = new Store<ServiceWorker | null>(null);

export async function keepOffline(): Promise<void> {
  // A browser has no service workers on plain HTTP. The site then simply needs its host.
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) return;

  // When one version replaces another, its files are gone, so every tab must follow.
  let isServed = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (isServed) location.reload();
    isServed = true;
  });

  const registration = await workers.register("offline.js");
  const look = () => update.set(registration.active && registration.waiting);
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  watch();
  look();
  // An installed app may never be loaded afresh.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
