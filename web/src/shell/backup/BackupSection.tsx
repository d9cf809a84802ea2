import { useRef, useState } from "react";
import { preferences, readPreferences } from "../../base/preferences";
import { Button } from "../../base/ui/Button";
import { download } from "../../features/records/files";
import { exportBackup, type Imported, type ImportFault, importBackup } from "./file";
import { useBackupTexts } from "./texts";

type Outcome = "working" | "unexported" | { name: string } | Imported | ImportFault;

/** Saves everything that this browser keeps as one file, and takes such a file in. */
export function BackupSection() {
  const texts = useBackupTexts();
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

  const describe = (outcome: Outcome): [news: string, fault?: string] => {
    if (outcome === "working") return [texts.working];
    if (outcome === "unexported") return ["", texts.unexported];
    if (typeof outcome === "string") return ["", texts.faults[outcome]];
    if ("name" in outcome) return [texts.exported(outcome.name)];
    const { games, boards, unread } = outcome;
    return [texts.imported(games, boards), unread > 0 ? texts.unread(unread) : ""];
  };
  const [news, fault] = outcome ? describe(outcome) : [];

  return (
    <section className="grid gap-1.5">
      <h3 className="font-medium text-sm">{texts.title}</h3>
      <p className="text-soft text-xs">{texts.note}</p>
      <div className="grid grid-cols-2 gap-2 *:px-2">
        <Button disabled={working} onClick={save}>
          {texts.export}
        </Button>
        <Button disabled={working} onClick={() => chooser.current?.click()}>
          {texts.import}
        </Button>
      </div>
      <input
        ref={chooser}
        type="file"
        hidden
        aria-label={texts.import}
        onChange={({ currentTarget }) => load(currentTarget)}
      />
      {outcome && (
        <p
          role={fault ? "alert" : "status"}
          ref={(line) => line?.scrollIntoView({ block: "nearest" })}
          className="text-sm"
        >
          {news} <span className="text-alert">{fault}</span>
        </p>
      )}
    </section>
  );
}
