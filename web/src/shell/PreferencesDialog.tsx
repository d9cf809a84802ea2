import { useAppTexts } from "../base/messages/texts";
import { prefer, usePreferences } from "../base/preferences";
import { Choice } from "../base/ui/Choice";
import { Dialog } from "../base/ui/Dialog";
import { Switch } from "../base/ui/Switch";
import { BackupSection } from "./backup/BackupSection";

export function PreferencesDialog({ onClose }: { onClose: () => void }) {
  const texts = useAppTexts();
  const chosen = usePreferences();
  return (
    <Dialog title={texts.preferences} onClose={onClose}>
      <Choice
        label={texts.language}
        options={{ auto: texts.themes.auto, en: "English", zh: "简体中文" }}
        value={chosen.language}
        onChange={(language) => prefer({ language })}
      />
      <Choice
        label={texts.theme}
        options={texts.themes}
        value={chosen.theme}
        onChange={(theme) => prefer({ theme })}
      />
      <Choice
        label={texts.confirm}
        options={texts.confirms}
        value={chosen.confirm}
        onChange={(confirm) => prefer({ confirm })}
      />
      <div>
        {(["numbers", "forbidden", "sound"] as const).map((name) => (
          <Switch
            key={name}
            label={texts[name]}
            checked={chosen[name]}
            onChange={(on) => prefer({ [name]: on })}
          />
        ))}
      </div>
      <BackupSection />
      <details className="text-sm pointer-coarse:hidden">
        <summary className="cursor-pointer py-1 font-medium">{texts.keyboard}</summary>
        <dl className="mt-2 grid grid-cols-[auto_1fr] gap-x-4 gap-y-1.5">
          {texts.keys.map(([keys, effect]) => (
            <div key={keys} className="contents">
              <dt className="font-medium">{keys}</dt>
              <dd className="text-soft">{effect}</dd>
            </div>
          ))}
        </dl>
      </details>
    </Dialog>
  );
}
