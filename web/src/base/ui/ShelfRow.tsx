import { useState } from "react";
import { defineTexts, localeFor, useLanguage } from "../messages/language";
import { Button, IconButton } from "./Button";

const useTexts = defineTexts({
  en: { delete: "Delete", deleteForGood: "Delete for good", cancel: "Cancel" },
  zh: { delete: "删除", deleteForGood: "永久删除", cancel: "取消" },
});

interface Props {
  name: string;
  facts: string;
  /** When it was last changed. */
  time: number;
  onOpen: () => void;
  onDelete: () => void;
}

/** Something kept in this browser, in a list. Deleting it takes two presses. */
export function ShelfRow({ name, facts, time, onOpen, onDelete }: Props) {
  const texts = useTexts();
  const locale = localeFor(useLanguage(), navigator.languages);
  const [doomed, setDoomed] = useState(false);
  const date = new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li className="flex items-center gap-1">
      <button
        type="button"
        onClick={onOpen}
        className="grid min-w-0 flex-1 rounded-xl px-2 py-1.5 text-left text-sm hover:bg-well"
      >
        <span className="truncate font-medium">{name}</span>{" "}
        <span className="text-soft text-xs">
          {facts} · <span className="whitespace-nowrap">{date}</span>
        </span>
      </button>
      {doomed && (
        <Button className="bg-alert-tint text-alert" onClick={onDelete}>
          {texts.deleteForGood}
        </Button>
      )}
      <IconButton
        icon={doomed ? "close" : "trash"}
        label={doomed ? texts.cancel : texts.delete}
        onClick={() => setDoomed(!doomed)}
      />
    </li>
  );
}
