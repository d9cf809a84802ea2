import type { GameState } from "../../../base/api/online-types";
import type { Seat } from "../../../base/api/types";
import { useTranslator } from "../../../base/messages/messages";
import { StoneIcon } from "../../../base/ui/StoneIcon";
import { linkToPlayer } from "../../../features/account/address";
import { Clock } from "../../../features/clock/Clock";
import { otherSeat } from "../../../features/game/settings";
import { SeatRating } from "../Rating";
import type { RoomState } from "../room";

/** The players keep their places, this one's first; a swap changes their stones. */
export function Players({ game, state }: { game: GameState; state: RoomState }) {
  const t = useTranslator();
  const { seat: own, connection, receivedAt, aliveAt } = state;

  const player = (seat: Seat) => {
    const color = seat === game.black_seat ? "black" : "white";
    const { name, connected, account } = game.players[seat] ?? {};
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
    // A long name wraps, and in smaller letters it takes less room from the controls.
    const isLong = (name?.length ?? 0) > (typeof account?.rating === "number" ? 12 : 18);
    // A slip of the finger must not take a player away from a live game.
    const hasLink = name && account?.guest === false && (!own || game.outcome);
    return (
      <li
        key={seat}
        data-seat={seat}
        aria-current={game.to_act === seat || undefined}
        className="grid min-h-10 tall:min-h-12 wide:tall:min-h-14 spacious:lofty:min-h-20 min-w-0 grid-cols-[auto_minmax(0,1fr)_auto] content-center items-center gap-x-1 rounded-xl bg-card py-0.5 pr-1 pl-2 transition-colors aria-[current]:bg-tint wide:tall:gap-x-2.5 wide:tall:pl-2.5"
      >
        {/* On a phone the name has a row to itself, above the stone and the clock. */}
        <StoneIcon
          color={color}
          className="row-start-2 size-3.5 wide:tall:row-[1/3] wide:tall:size-7"
        />
        <span className="sr-only">{t(`game.colors.${color}`)}</span>
        <span
          className={`wrap-anywhere col-span-3 justify-self-start font-bold wide:tall:col-span-1 wide:tall:text-base/tight ${isLong ? "text-[0.625rem]/[1.1]" : "text-[0.8125rem]/[1.1]"}`}
        >
          {hasLink ? (
            <a className="hover:underline" href={linkToPlayer(name, game.settings.rule)}>
              <bdi>{name}</bdi>
            </a>
          ) : (
            <bdi>{name ?? unnamed}</bdi>
          )}{" "}
          <SeatRating account={account} />
        </span>{" "}
        <span
          className={`wrap-anywhere row-start-2 text-[0.6875rem]/none wide:tall:text-xs ${here === false && !game.outcome ? "text-alert" : here ? "text-accent" : "text-soft"}`}
        >
          {note}
        </span>
        {game.clock && (
          <span className="col-start-3 row-start-2 flex *:leading-5 wide:tall:row-[1/3] wide:tall:*:leading-9">
            {" "}
            <Clock
              clocks={game.clock}
              seat={seat}
              receivedAt={receivedAt}
              lostAt={connection === "down" ? aliveAt : null}
              own={seat === own}
            />
          </span>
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
