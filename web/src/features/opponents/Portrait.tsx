import { useTranslator } from "../../base/messages/messages";
import { type OpponentId, opponentById } from "../game/computer";
import { standingAgainst, useProfile } from "../profile/profile";
import { Face, type Mood } from "./Face";
import { Medal } from "./Medal";

/** An opponent at full size, with the player's record against it. */
export function Portrait({ opponent, mood }: { opponent: OpponentId; mood: Mood }) {
  const t = useTranslator();
  const { mark, wins, losses } = standingAgainst(useProfile(), opponent);
  const { rating } = opponentById(opponent);
  return (
    <div className="flex items-center gap-4 p-2.5 lofty:flex-col lofty:gap-2 lofty:pt-4 lofty:text-center">
      <div className="relative shrink-0">
        <Face opponent={opponent} mood={mood} className="size-24 lofty:size-36" />
        <Medal mark={mark} className="absolute right-0.5 bottom-0.5 size-6 lofty:size-8" />
      </div>
      <div className="grid gap-0.5">
        <p className="font-bold text-xl/tight tracking-tight">
          {t(`opponents.${opponent}.fullName`)}
        </p>
        <p className="text-balance text-sm/snug text-soft">{t(`opponents.${opponent}.line`)}</p>
        <p className="text-balance font-medium text-accent text-xs/5">
          {wins + losses > 0
            ? t("opponents.ratingAndRecord", { rating, wins, losses })
            : t("opponents.rating", { rating })}
        </p>
      </div>
    </div>
  );
}
