import { useEffect, useState } from "react";
import { MAX_RECORD_BYTES, type Notice, type Rule } from "../../base/api/types";
import { useAnswer } from "../../base/api/useAnswer";
import { type Offer, type Packed, pack } from "./files";

/** What the person has said about an offer. */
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

/** Lists an offer's games, and reads the chosen or only one. */
export function useReading(offer: Offer, { game, encoding, rule, joinLines }: Choices) {
  const [packed, setPacked] = useState<{ offer: Offer; as: Packed } | null>(null);
  useEffect(() => {
    let wanted = true;
    pack(offer).then((as) => wanted && setPacked({ offer, as }));
    return () => {
      wanted = false;
    };
  }, [offer]);

  const typed = typeof offer === "string";
  const blank = typed && offer.trim() === "";
  const current = packed?.offer === offer && !blank ? packed.as : null;
  const fault = current && "fault" in current ? current.fault : null;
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
    busy: !blank && !fault && !error && !detail.answer,
    unreadable: fault === "unreadable",
    error,
    file: list.answer,
    /** While another rule is tried, the game under the last one. */
    opened:
      shown?.opened ?? (game && one.latest?.opened?.number === game ? one.latest.opened : null),
    errors:
      fault === "too-large"
        ? [TOO_LARGE]
        : [...(game ? [] : (list.answer?.errors ?? [])), ...(one.answer?.errors ?? [])],
    warnings: shown?.warnings ?? [],
  };
}
