import { useToday } from "../../base/lib/day";
import { useTranslator } from "../../base/messages/messages";
import { useStoredValue } from "../../base/storage/StoredValue";
import { Icon } from "../../base/ui/Icon";
import { dueCards, EMPTY_DECK, storedDeck } from "../../features/deck/deck";
import { dueIds, streakOf } from "../../features/puzzles/progress";
import { useProgress } from "../../features/puzzles/storage";
import { MODES, type Mode } from "./modes";

const ALL = Object.keys(MODES) as Mode[];

/** For each mode, a line on how it stands, and a count if something in it waits for the player. */
export function useStandings(): Record<Mode, { note: string; waiting?: number }> {
  const t = useTranslator();
  const progress = useProgress();
  const deck = useStoredValue(storedDeck) ?? EMPTY_DECK;
  const today = useToday();
  const [due, streak] = [dueIds(progress, today).length, streakOf(progress, today)];
  const done = progress.days.includes(today);
  return {
    training: { note: t("puzzles.modes.training.note", { count: progress.solved.length }) },
    daily: {
      note: t(done ? "puzzles.modes.daily.done" : "puzzles.modes.daily.note", { streak }),
      waiting: Number(!done),
    },
    run: { note: t("puzzles.modes.run.note", { best: progress.bestRun }) },
    again: { note: t("puzzles.modes.again.note", { count: due }), waiting: due },
    mine: { note: t("puzzles.modes.mine.note"), waiting: dueCards(deck, today).length },
    set: { note: t("puzzles.modes.set.note") },
  };
}

export function ModeIcon({ mode, waiting, large }: { mode: Mode; waiting?: number; large?: true }) {
  const { icon, color } = MODES[mode];
  return (
    <span
      aria-hidden="true"
      style={{ background: color }}
      className={`relative grid shrink-0 place-items-center text-white shadow-[inset_0_-3px_0_rgb(0_0_0/0.2)] ${large ? "size-16 rounded-2xl" : "size-10 rounded-xl"}`}
    >
      <Icon name={icon} className={large ? "size-10" : "size-6"} />
      {Boolean(waiting) && (
        <b className="absolute -top-1.5 -right-1.5 min-w-4.5 rounded-full bg-gold px-1 text-center text-[0.6875rem]/4.5 text-black">
          {waiting}
        </b>
      )}
    </span>
  );
}

interface Props {
  current: Mode | "theme";
  /** Icons and short names in one row, unless there is a whole panel beside the board. */
  compact?: boolean;
  onFollow?: () => void;
}

export function ModeLinks({ current, compact, onFollow }: Props) {
  const t = useTranslator();
  const standings = useStandings();
  return (
    <ul
      aria-label={t("puzzles.modes.title")}
      className={compact ? "card flex p-1 spacious:grid spacious:p-1.5" : "grid"}
    >
      {ALL.map((mode) => (
        <li key={mode} className="min-w-0 flex-auto">
          <a
            href={MODES[mode].address}
            aria-current={mode === current ? "page" : undefined}
            onClick={onFollow}
            className={`flex items-center rounded-xl hover:bg-well aria-[current]:bg-tint ${compact ? "spacious:flex-row flex-col gap-1 spacious:gap-3 spacious:px-2 pt-2 pb-1 spacious:py-1.5" : "gap-3 p-2"}`}
          >
            <ModeIcon mode={mode} waiting={standings[mode].waiting} />
            {compact && (
              <span className="spacious:hidden font-medium text-[0.6875rem]">
                {t(`puzzles.modes.${mode}.short`)}
              </span>
            )}
            <span className={compact ? "spacious:grid hidden" : "grid"}>
              <b className="font-display text-[0.9375rem]/tight">
                {t(`puzzles.modes.${mode}.name`)}
              </b>{" "}
              <span className="text-[0.8125rem]/tight text-soft">{standings[mode].note}</span>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
