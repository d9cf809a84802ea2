import { Engine, initSync } from "../engine/goren";
import type { Order } from "../messages";

const listener = { hear: (line: string) => postMessage(line) };
let engine: Engine;

addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  if ("module" in order) {
    initSync({ module: order.module });
    engine = new Engine(order.maySearch);
  } else if ("network" in order) engine.learn(new Uint8Array(order.network));
  else postMessage(engine.ask(order.question, listener));
});
