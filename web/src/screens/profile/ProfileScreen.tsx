import { useTranslator } from "../../base/messages/messages";
import { useProfile } from "../../features/profile/profile";
import { History } from "./History";
import { Ladder } from "./Ladder";
import { OnlineCard } from "./OnlineCard";
import { PuzzleCard } from "./PuzzleCard";
import { RatingCard } from "./RatingCard";

export default function ProfileScreen() {
  const t = useTranslator();
  const profile = useProfile();
  return (
    <div className="mx-auto grid max-w-5xl grid-cols-1 gap-3 px-3 pt-2 pb-8 sm:px-5 md:grid-cols-[2fr_3fr] md:gap-4">
      <h1 className="sr-only">{t("app.screens.profile")}</h1>
      <RatingCard profile={profile} />
      <Ladder profile={profile} />
      <PuzzleCard />
      {import.meta.env.VITE_ONLINE !== "off" && <OnlineCard />}
      <History profile={profile} />
      <p className="px-2 text-[0.8125rem] text-soft md:col-span-2">{t("profile.whereKept")}</p>
    </div>
  );
}
