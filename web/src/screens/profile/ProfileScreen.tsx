import { lazy } from "react";
import { useTranslator } from "../../base/messages/messages";
import { useProfile } from "../../features/profile/profile";
import { History } from "./History";
import { Ladder } from "./Ladder";
import { PuzzleCard } from "./PuzzleCard";
import { RatingCard } from "./RatingCard";

/** A build for a static host has no server, and leaves this code out. */
const OnlineCard = import.meta.env.VITE_ONLINE !== "off" && lazy(() => import("./OnlineCard"));

export default function ProfileScreen() {
  const t = useTranslator();
  const profile = useProfile();
  return (
    <div className="mx-auto grid max-w-5xl grid-cols-1 gap-3 px-3 pt-2 pb-8 sm:px-5 md:grid-cols-[2fr_3fr] md:gap-4">
      <h1 className="sr-only">{t("app.screens.profile")}</h1>
      <RatingCard profile={profile} />
      <Ladder profile={profile} />
      <PuzzleCard />
      {OnlineCard && <OnlineCard />}
      <History profile={profile} />
      <p className="px-2 text-[0.8125rem] text-soft md:col-span-2">{t("profile.whereKept")}</p>
    </div>
  );
}
