import { useRef, useState } from "react";
import { useTranslator } from "../../base/messages/messages";
import { preferences, readPreferences } from "../../base/preferences";
import { Button } from "../../base/ui/Button";
import { download } from "../../features/records/files";
import { exportBackup, type ImportError, type Imported, importBackup } from "./file";

type Outcome = "working" | "unexported" | { name: string } | Imported | ImportError;

/** Saves everything that this browser keeps as one file, and takes such a file in. */
export function BackupSection() {
  const t = useTranslator();
  const chooser = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const working = outcome === "working";

  const save = async () => {
    setOutcome("working");
    const file = await exportBackup();
    // Swedish writes the local date as 2031-01-31, which sorts.
    const name = `goren-backup-${new Date().toLocaleDateString("sv")}.jsonl`;
    if (file) download(name, file);
    setOutcome(file ? { name } : "unexported");
  };
  const load = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    setOutcome("working");
    setOutcome(await importBackup(file));
    preferences.set(readPreferences());
    // Choosing the same file again must count as a change.
    input.value = "";
  };

  const describe = (outcome: Outcome): [news: string, error?: string] => {
    if (outcome === "working") return [t("backup.working")];
    if (outcome === "unexported") return ["", t("backup.unexported")];
    if (typeof outcome === "string") return ["", t(`backup.errors.${outcome}`)];
    if ("name" in outcome) return [t("backup.exported", { name: outcome.name })];
    const { games, boards, unread } = outcome;
    return [
      t("backup.imported", { games, boards }),
      unread > 0 ? t("backup.unread", { count: unread }) : "",
    ];
  };
  const [news, error] = outcome ? describe(outcome) : [];

  return (
    <section className="grid gap-1.5">
      <h3 className="font-medium text-sm">{t("backup.title")}</h3>
      <p className="text-soft text-xs">{t("backup.note")}</p>
      <div className="grid grid-cols-2 gap-2 *:px-2">
        <Button disabled={working} onClick={save}>
          {t("backup.export")}
        </Button>
        <Button disabled={working} onClick={() => chooser.current?.click()}>
          {t("backup.import")}
        </Button>
      </div>
      <input
        ref={chooser}
        type="file"
        hidden
        aria-label={t("backup.import")}
        onChange={({ currentTarget }) => load(currentTarget)}
      />
      {outcome && (
        <p
          role={error ? "alert" : "status"}
          ref={(line) => line?.scrollIntoView({ block: "nearest" })}
          className="text-sm"
        >
          {news} <span className="text-alert">{error}</span>
        </p>
      )}
    </section>
  );
}
