import { useState } from "react";
import { localeFor } from "../messages/language";
import { useTranslator } from "../messages/messages";
import { Button, IconButton } from "./Button";

interface Props {
  name: string;
  facts: string;
  /** When it was last changed. */
  time: number;
  onOpen: () => void;
  onDelete: () => void;
}

/** Something kept in this browser, in a list. Deleting it takes two presses. */
export function SavedRow({ name, facts, time, onOpen, onDelete }: Props) {
  const t = useTranslator();
  const locale = localeFor(t.language, navigator.languages);
  const [confirming, setConfirming] = useState(false);
  const date = new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li className="flex items-center gap-1">
      <button
        type="button"
        onClick={onOpen}
        className="grid min-w-0 flex-1 rounded-xl px-2 py-1.5 text-left text-sm hover:bg-well"
      >
        <span className="wrap-anywhere font-medium">{name}</span>{" "}
        <span className="text-soft text-xs">
          {facts} · <span className="whitespace-nowrap">{date}</span>
        </span>
      </button>
      {confirming && (
        <Button className="bg-alert-tint text-alert" onClick={onDelete}>
          {t("ui.deleteForGood")}
        </Button>
      )}
      <IconButton
        icon={confirming ? "close" : "trash"}
        label={confirming ? t("ui.cancel") : t("ui.delete")}
        onClick={() => setConfirming(!confirming)}
      />
    </li>
  );
}
