/** Bytes in and out of the browser. */

import { MAX_RECORD_BYTES } from "../../base/api/types";

/** A file that was chosen or dropped, or text that was typed or pasted. */
export type RecordInput = File | string;

/** An input in Base64, or why it cannot be sent. */
export type Packed = { data: string } | { error: "too-large" | "unreadable" };

export function pack(input: RecordInput): Promise<Packed> {
  const blob = new Blob([input]);
  if (blob.size > MAX_RECORD_BYTES) return Promise.resolve({ error: "too-large" });
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ data: `${reader.result}`.split(",")[1] ?? "" });
    reader.onerror = () => resolve({ error: "unreadable" });
    reader.readAsDataURL(blob);
  });
}

export function unpack(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** Long enough for any browser to have started its download. */
const URL_LIFE_MS = 60_000;

export function download(name: string, file: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFE_MS);
}
