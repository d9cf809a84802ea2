/** What the site adds to the page. */

import { createRoot } from "react-dom/client";
import { TemporaryError } from "../src/base/api/questions";
import { sleep } from "../src/base/lib/sleep";
import { engineModule, network } from "./downloads";
import { Notices } from "./Notices";
import { keepOffline } from "./updates";
import "../src/main";

const RETRY_MS = 5000;

/** In the order of need, so that on a slow link nothing holds up the referee. */
async function fetchAhead(): Promise<void> {
  for (const step of [engineModule, network, keepOffline]) {
    while (await fails(step)) await sleep(RETRY_MS, new AbortController().signal);
  }
}

const fails = (step: () => Promise<unknown>) =>
  step().then(
    () => false,
    (error) => error instanceof TemporaryError,
  );

createRoot(document.body.appendChild(document.createElement("div"))).render(<Notices />);
fetchAhead();
