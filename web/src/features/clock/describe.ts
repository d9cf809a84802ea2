import type { TimeControl } from "../../base/api/online-types";
import type { Translator } from "../../base/messages/translator";

export function describeClock({ initial_ms, increment_ms }: TimeControl, t: Translator): string {
  const [minutes, seconds] = [initial_ms / 60_000, increment_ms / 1000];
  return seconds > 0
    ? t("settings.clock.noteWithIncrement", { minutes, seconds })
    : t("settings.clock.note", { minutes });
}
