import type { GameState } from "../../../base/api/online-types";
import type { Seat } from "../../../base/api/types";
import { useTranslator } from "../../../base/messages/messages";
import { StoneIcon } from "../../../base/ui/StoneIcon";
import { Clock } from "../../../features/clock/Clock";
import { otherSeat } from "../../../features/game/settings";
import type { RoomState } from "../room";

/** The players keep their places, this one's first; a swap changes their stones. */
export function Players({ game, state }: { game: GameState; state: RoomState }) {
  const t = useTranslator();
  const { seat: own, connection, receivedAt, aliveAt } = state;

  const player = (seat: Seat) => {
    const color = seat === game.black_seat ? "black" : "white";
    const { name, connected } = game.players[seat] ?? {};
    const unnamed =
      seat === own
        ? t("playing.you")
        : own
          ? t("online.game.opponent")
          : t(`opening.seats.${seat}`);
    // While our own connection is down, nothing is known of anybody else's.
    const here = seat === own ? connection !== "down" : connection === "down" ? null : connected;
    const note =
      here === false
        ? t("online.game.away")
        : seat === own && name
          ? t("playing.you")
          : here
            ? t("online.game.connected")
            : "…";
    return (
      <li
        key={seat}
        data-seat={seat}
        aria-current={game.to_act === seat || undefined}
        className="flex h-10 tall:h-12 wide:tall:h-14 min-w-0 items-center gap-1.5 rounded-xl bg-card pr-1 pl-2 transition-colors aria-[current]:bg-tint wide:not-tall:grid wide:not-tall:grid-cols-[auto_minmax(0,1fr)_auto] wide:not-tall:content-center wide:not-tall:gap-y-0 wide:tall:gap-2.5 wide:tall:pl-2.5"
      >
        <StoneIcon color={color} className="row-span-2 size-4.5 wide:tall:size-7" />
        <span className="sr-only">{t(`game.colors.${color}`)}</span>
        {/* On a phone on its side, the name has a row to itself above the clock. */}
        <p className="grid min-w-0 flex-1 grid-cols-1 justify-items-start wide:not-tall:contents">
          <bdi className="max-w-full justify-self-start truncate wide:not-tall:col-span-2 font-semibold text-[0.8125rem]/tight wide:tall:text-base/tight">
            {name ?? unnamed}
          </bdi>{" "}
          <span
            className={`flex max-w-full items-center gap-1 text-[0.6875rem]/tight wide:tall:text-xs ${here === false && !game.outcome ? "text-alert" : "text-soft"}`}
          >
            {here && <span className="size-1.5 shrink-0 rounded-full bg-accent" />}
            <span className="truncate">{note}</span>
          </span>
        </p>
        {game.clock && (
          <Clock
            clocks={game.clock}
            seat={seat}
            receivedAt={receivedAt}
            lostAt={connection === "down" ? aliveAt : null}
            own={seat === own}
          />
        )}
      </li>
    );
  };

  const first = own ?? "first";
  return (
    <ul
      aria-label={t("online.game.players")}
      className="grid grid-cols-2 gap-1 wide:tall:grid-cols-1 wide:tall:gap-0.5 wide:tall:rounded-2xl wide:tall:bg-card wide:tall:p-1.5 wide:tall:shadow-card"
    >
      {[first, otherSeat(first)].map(player)}
    </ul>
  );
}
