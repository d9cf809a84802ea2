import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, relative } from "node:path";
import { test as base } from "../../e2e/player";

const DIST = join(import.meta.dirname, "../dist");
const PATH = "/games/goren/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export function builtFiles(): Map<string, Buffer> {
  const entries = readdirSync(DIST, { recursive: true, withFileTypes: true });
  const paths = entries.filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name));
  return new Map(paths.map((path) => [relative(DIST, path), readFileSync(path)]));
}

const hash = (bytes: Buffer | string) => createHash("sha256").update(bytes).digest("base64");

/** The plainest static host: a sub-path, no special header, and no type for WebAssembly. */
class Host {
  readonly files = builtFiles();
  /** The files that have been sent. */
  readonly sent = new Set<string>();
  /** Requests for these files are cut off. */
  failing: RegExp | null = null;

  readonly server = createServer((request, response) => {
    const name = request.url?.slice(PATH.length) || "index.html";
    const file = request.url?.startsWith(PATH) && this.files.get(name);
    if (this.failing?.test(name)) return void response.destroy();
    if (!file) return void response.writeHead(404).end();
    this.sent.add(name);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type }).end(file);
  });

  /** Uploads the service worker of a new version, and returns the upload of its front page. */
  publish(mark: string): () => void {
    const old = `${this.files.get("index.html")}`;
    const page = old.replace("<body>", `<body data-version="${mark}">`);
    const worker = `${this.files.get("offline.js")}`
      .replace(hash(old), hash(page))
      .replace('"version":"', `"version":"${mark}`);
    this.files.set("offline.js", Buffer.from(worker));
    return () => this.files.set("index.html", Buffer.from(page));
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}

export const test = base.extend<{ host: Host }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
  host: async ({}, use) => {
    const host = new Host();
    await once(host.server.listen(0, "127.0.0.1"), "listening");
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) =>
    use(`http://127.0.0.1:${(host.server.address() as AddressInfo).port}${PATH}`),
});
