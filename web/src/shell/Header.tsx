import { useState } from "react";
import { useTranslator } from "../base/messages/messages";
import { prefer, usePreferences } from "../base/preferences";
import { IconButton } from "../base/ui/Button";
import { dialogOnDemand } from "../base/ui/dialogOnDemand";
import { Navigation } from "./Navigation";
import type { Screen } from "./screens";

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
    <>
      <header className="header">
        <a
          href="#/play"
          className="mr-1 flex shrink-0 items-center gap-1.5 rounded-lg sm:mr-4 sm:gap-2"
        >
          <img src="./icon.svg" alt="" className="size-7 tall:size-8" />
          <span className="font-display font-extrabold text-lg tracking-tight tall:text-xl">
            Goren
          </span>
        </a>
        <Navigation current={current} />
        {/* On the smallest phones the menu needs this room, and the preferences have the switch. */}
        <IconButton
          className="max-[350px]:hidden"
          icon={sound ? "sound" : "muted"}
          label={sound ? t("app.mute") : t("app.unmute")}
          onClick={() => prefer({ sound: !sound })}
        />
        <IconButton icon="sliders" label={t("app.preferences")} onClick={() => setOpen(true)} />
      </header>
      {open && <PreferencesDialog onClose={() => setOpen(false)} />}
    </>
  );
}
