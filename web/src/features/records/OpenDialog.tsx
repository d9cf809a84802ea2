import { useRef, useState } from "react";
import { describeError } from "../../base/api/describeError";
import {
  MAX_RECORD_BYTES,
  MAX_RECORD_NODES,
  type NoticeCause,
  type OpenedRecord,
} from "../../base/api/types";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { Dialog } from "../../base/ui/Dialog";
import { Switch } from "../../base/ui/Switch";
import { EncodingMenu } from "./EncodingMenu";
import type { Offer } from "./files";
import { GameList } from "./GameList";
import { Messages } from "./Messages";
import { useDescribeNotice } from "./notices";
import { Preview } from "./Preview";
import { useRecordTexts } from "./texts";
import { type Choices, useReading } from "./useReading";

interface Props {
  /** An empty text, until something is chosen, dropped or pasted. */
  offer: Offer;
  onOffer: (offer: Offer) => void;
  /** Whether the caller drops variations and comments, which the dialog then says. */
  mainLineOnly?: boolean;
  /** Called only once the person has seen the game and its warnings, and agreed. */
  onOpen: (record: OpenedRecord) => void;
  onClose: () => void;
}

/** Reads a file or pasted text, and hands one game's whole tree to its caller. */
export function OpenDialog({ offer, onOffer, mainLineOnly = false, onOpen, onClose }: Props) {
  const t = useTranslator();
  const texts = useRecordTexts();
  const describe = useDescribeNotice();
  const [choices, setChoices] = useChoices(offer);
  const { busy, unreadable, error, file, opened, errors, warnings } = useReading(offer, choices);
  const choose = (change: Choices) => setChoices({ ...choices, ...change });
  const listed = file && file.games.length > 1;

  const has = (...causes: NoticeCause[]) =>
    [...errors, ...warnings].some(({ cause }) => causes.includes(cause));
  const misdecoded = has("misdecoded");
  // The error says all that the warning does.
  const cautions = warnings.filter(({ cause }) => !misdecoded || cause !== "wrong-encoding");
  const mayJoin = choices.joinLines !== undefined || has("separate-lines", "lone-move", "new-game");

  const failures = [
    ...(unreadable ? [t("records.unreadable")] : []),
    ...(error ? [error.code === "too-slow" ? t("records.tooSlow") : describeError(error, t)] : []),
    ...(file?.games.length && file.skipped && !choices.game ? [texts.skipped(file.skipped)] : []),
    ...errors.map((notice) => describe(notice, true)),
  ];

  const footer = (
    <>
      {choices.game && (
        <Button className="mr-auto" onClick={() => choose({ game: undefined })}>
          {t("records.otherGames")}
        </Button>
      )}
      <Button look="primary" disabled={busy || !opened} onClick={() => opened && onOpen(opened)}>
        {t("records.open")}
      </Button>
    </>
  );

  return (
    <Dialog title={t("records.openTitle")} onClose={onClose} footer={footer}>
      <Origin offer={offer} onOffer={onOffer} />
      {typeof offer !== "string" && (
        <EncodingMenu
          value={choices.encoding}
          needed={misdecoded}
          sample={
            choices.encoding || has("misdecoded", "wrong-encoding") ? (file?.sample ?? null) : null
          }
          onChange={(encoding) => choose({ encoding })}
        />
      )}
      <Messages role="alert" lines={failures} />
      <Messages role="status" lines={cautions.map((notice) => describe(notice, false))} />
      {mayJoin && (
        <Switch
          label={t("records.joinLines")}
          checked={choices.joinLines ?? false}
          onChange={(joinLines) => choose({ joinLines, game: undefined })}
        />
      )}
      {busy && !opened && <p className="text-sm text-soft">{t("records.reading")}</p>}
      {opened && (
        <Preview
          record={opened}
          rule={choices.rule ?? opened.tree.settings.rule}
          mainLineOnly={mainLineOnly}
          onRule={(rule) => choose({ rule })}
        />
      )}
      {listed && (
        <GameList file={file} hidden={!!choices.game} onPick={(game) => choose({ game })} />
      )}
      {offer === "" && (
        <p className="text-[0.8125rem] text-soft">
          {texts.formats(MAX_RECORD_BYTES / 2 ** 20, MAX_RECORD_NODES)}
        </p>
      )}
    </Dialog>
  );
}

/** Choices belong to one offer, and are forgotten with it. */
function useChoices(offer: Offer) {
  const [held, setHeld] = useState({ offer, choices: {} as Choices });
  const setChoices = (choices: Choices) => setHeld({ offer, choices });
  return [held.offer === offer ? held.choices : {}, setChoices] as const;
}

function Origin({ offer, onOffer }: Pick<Props, "offer" | "onOffer">) {
  const t = useTranslator();
  const picker = useRef<HTMLInputElement>(null);
  const typed = typeof offer === "string";
  return (
    <div className="flex flex-col gap-3">
      <div className="flex items-center gap-3">
        <Button onClick={() => picker.current?.click()}>{t("records.chooseFile")}</Button>
        <span className={`min-w-0 text-sm ${typed ? "text-soft" : "truncate font-medium"}`}>
          {typed ? t("records.orDrop") : offer.name}
        </span>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) onOffer(file);
            // So that the same file, once corrected, can be chosen again.
            target.value = "";
          }}
        />
      </div>
      {typed && (
        <textarea
          aria-label={t("records.paste")}
          placeholder={`${t("records.paste")}: h8 i9 j10`}
          rows={3}
          spellCheck={false}
          autoCapitalize="off"
          value={offer}
          onChange={(event) => onOffer(event.target.value)}
          className="resize-none rounded-xl border border-edge px-3 py-2 placeholder:text-soft"
        />
      )}
    </div>
  );
}
