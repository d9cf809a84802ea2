import { LANGUAGES } from "virtual:catalogues";
import { useStore } from "../base/lib/store";
import { languageFailed, useTranslator } from "../base/messages/messages";
import { CHOICES, prefer, usePreferences } from "../base/preferences";
import { Choice, labelled } from "../base/ui/Choice";
import { Dialog } from "../base/ui/Dialog";
import { Switch } from "../base/ui/Switch";
import { BackupSection } from "./backup/BackupSection";

const SHORTCUTS = ["board", "point", "play", "foul", "step", "undo"] as const;

export function PreferencesDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslator();
  const failed = useStore(languageFailed);
  const chosen = usePreferences();
  return (
    <Dialog title={t("app.preferences")} onClose={onClose}>
      <Choice
        label={t("app.language")}
        options={labelled(
          CHOICES.language,
          (language) => LANGUAGES[language]?.name ?? t("app.languages.auto"),
        )}
        value={chosen.language}
        onChange={(language) => prefer({ language })}
        note={failed && <span role="alert">{t("app.languageFailed")}</span>}
      />
      <Choice
        label={t("app.theme")}
        options={labelled(CHOICES.theme, (theme) => t(`app.themes.${theme}`))}
        value={chosen.theme}
        onChange={(theme) => prefer({ theme })}
      />
      <Choice
        label={t("app.confirm")}
        options={labelled(CHOICES.confirm, (when) => t(`app.confirms.${when}`))}
        value={chosen.confirm}
        onChange={(confirm) => prefer({ confirm })}
      />
      <div>
        {(["numbers", "forbidden", "sound"] as const).map((name) => (
          <Switch
            key={name}
            label={t(`app.${name}`)}
            checked={chosen[name]}
            onChange={(on) => prefer({ [name]: on })}
          />
        ))}
      </div>
      <BackupSection />
      <details className="text-sm pointer-coarse:hidden">
        <summary className="cursor-pointer py-1 font-medium">{t("app.keyboard")}</summary>
        <dl className="mt-2 grid grid-cols-[auto_1fr] gap-x-4 gap-y-1.5">
          {SHORTCUTS.map((name) => (
            <div key={name} className="contents">
              <dt className="font-medium">{t(`app.shortcuts.${name}.keys`)}</dt>
              <dd className="text-soft">{t(`app.shortcuts.${name}.effect`)}</dd>
            </div>
          ))}
        </dl>
      </details>
    </Dialog>
  );
}
