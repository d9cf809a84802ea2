import { useEffect, useState } from "react";
import { MAX_RECORD_BYTES, type Notice, type Rule } from "../../base/api/types";
import { useAnswer } from "../../base/api/useAnswer";
import { type Packed, pack, type RecordInput } from "./files";

/** What the person has said about an input. */
export interface Choices {
  game?: number;
  encoding?: string;
  rule?: Rule;
  joinLines?: boolean;
}

const TOO_LARGE: Notice = {
  cause: "too-large",
  detail: `${MAX_RECORD_BYTES / 2 ** 20} MiB`,
  game: null,
  line: null,
  byte: null,
};

/** Lists an input's games, and reads the chosen or only one. */
export function useReading(input: RecordInput, { game, encoding, rule, joinLines }: Choices) {
  const [packed, setPacked] = useState<{ input: RecordInput; as: Packed } | null>(null);
  useEffect(() => {
    let wanted = true;
    pack(input).then((as) => wanted && setPacked({ input, as }));
    return () => {
      wanted = false;
    };
  }, [input]);

  const typed = typeof input === "string";
  const blank = typed && input.trim() === "";
  const current = packed?.input === input && !blank ? packed.as : null;
  const packError = current && "error" in current ? current.error : null;
  // Pasted text is already decoded, whatever encoding it declares.
  const listing =
    current && "data" in current
      ? ({
          question: "read-record",
          ...current,
          encoding: typed ? "utf-8" : encoding,
          join_lines: joinLines,
        } as const)
      : null;
  const list = useAnswer(listing);

  const number = game ?? (rule && list.answer?.opened?.number);
  const one = useAnswer(listing && number ? { ...listing, game: number, rule } : null);
  const detail = number ? one : list;
  const error = list.error ?? one.error;
  const shown = detail.answer ?? (game ? undefined : list.answer);

  return {
    /** The question that lists the games. */
    listing,
    busy: !blank && !packError && !error && !detail.answer,
    unreadable: packError === "unreadable",
    error,
    file: list.answer,
    /** While another rule is tried, the game under the last one. */
    opened:
      shown?.opened ?? (game && one.latest?.opened?.number === game ? one.latest.opened : null),
    errors:
      packError === "too-large"
        ? [TOO_LARGE]
        : [...(game ? [] : (list.answer?.errors ?? [])), ...(one.answer?.errors ?? [])],
    warnings: shown?.warnings ?? [],
  };
}
