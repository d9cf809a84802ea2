import { useState } from "react";
import { useTranslator } from "../base/messages/messages";
import { prefer, usePreferences } from "../base/preferences";
import { IconButton } from "../base/ui/Button";
import { dialogOnDemand } from "../base/ui/dialogOnDemand";
import { SCREENS, type Screen } from "./screens";

const PreferencesDialog = dialogOnDemand(
  async () => (await import("./PreferencesDialog")).PreferencesDialog,
  "preferences",
  "backup",
);

export function Header({ current }: { current: Screen }) {
  const t = useTranslator();
  const { sound } = usePreferences();
  const [open, setOpen] = useState(false);

  return (
    <header className="flex h-(--header) items-center px-0.5 min-[440px]:pl-3 sm:px-5">
      {/* On a small phone the menu needs the logo's room, and on the smallest the mute button's. */}
      <img src="./icon.svg" alt="" className="size-6 max-[440px]:hidden sm:size-7" />
      <span className="mr-6 ml-2 font-semibold text-lg tracking-tight max-sm:hidden">Goren</span>
      <nav className="flex min-w-0 flex-1 sm:gap-0.5 overflow-x-auto p-1">
        {SCREENS.filter(({ unlisted }) => !unlisted).map((screen) => (
          <a
            key={screen.name}
            href={`#/${screen.name}`}
            aria-current={screen === current ? "page" : undefined}
            className="shrink-0 rounded-lg px-1 max-[440px]:grow min-[440px]:px-2 sm:px-3 py-1.5 text-center font-medium text-[0.8125rem] sm:text-sm text-soft hover:text-ink aria-[current]:bg-well aria-[current]:text-ink"
          >
            {t(`app.screens.${screen.name}`)}
          </a>
        ))}
      </nav>
      <IconButton
        className="max-[350px]:hidden"
        icon={sound ? "sound" : "muted"}
        label={sound ? t("app.mute") : t("app.unmute")}
        onClick={() => prefer({ sound: !sound })}
      />
      <IconButton icon="sliders" label={t("app.preferences")} onClick={() => setOpen(true)} />
      {open && <PreferencesDialog onClose={() => setOpen(false)} />}
    </header>
  );
}
