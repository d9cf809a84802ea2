import { Engine, initSync } from "../engine/goren";
import type { WorkerRequest } from "../messages";

const listener = { hear: (line: string) => postMessage(line) };
let engine: Engine;

addEventListener("message", ({ data: request }: MessageEvent<WorkerRequest>) => {
  if ("module" in request) {
    initSync({ module: request.module });
    engine = new Engine(request.maySearch);
  } else if ("network" in request) engine.learn(new Uint8Array(request.network));
  else postMessage(engine.ask(request.question, listener));
});
