import { type ReactNode, useState } from "react";
import type { Color } from "../../base/api/types";
import { useStore } from "../../base/lib/store";
import { useTranslator } from "../../base/messages/messages";
import { Dialog } from "../../base/ui/Dialog";
import { Icon } from "../../base/ui/Icon";
import { StoneIcon } from "../../base/ui/StoneIcon";
import { progressStore } from "../../features/puzzles/storage";
import { ModeLinks, useStandings } from "./ModeLinks";
import type { Mode } from "./modes";

interface Props {
  mode: Mode | "theme";
  title: string;
  /** The side that the player has. */
  color?: Color;
  note?: ReactNode;
  /** Takes the note's place. */
  alert?: string | false;
  children?: ReactNode;
}

/** The row above the board. Its title opens the list of modes. */
export function Heading({ mode, title, color, note, alert, children }: Props) {
  const t = useTranslator();
  const [open, setOpen] = useState(false);
  const warning = useStore(progressStore.unsaved) ? t("puzzles.unsaved") : alert;
  const isWaiting = Object.entries(useStandings()).some(
    ([other, { waiting }]) => other !== mode && waiting,
  );
  return (
    <div className="flex min-h-11 tall:min-h-12 items-center gap-1.5">
      <div className="relative flex min-h-11 min-w-0 flex-1 items-center gap-2 rounded-xl pl-1.5 hover:bg-well">
        {color && <StoneIcon color={color} className="size-6" />}
        <div className="min-w-0">
          <h1 className="font-bold text-sm/tight tall:text-base/tight">
            <button
              type="button"
              aria-haspopup="dialog"
              className="flex items-center gap-1.5 text-left after:absolute after:inset-0"
              onClick={() => setOpen(true)}
            >
              {title}
              <span className="relative rounded-full bg-accent p-0.5 text-on-accent">
                <Icon name="down" className="size-3.5" />
                {isWaiting && (
                  <i className="absolute -top-0.5 -right-1 size-2 rounded-full bg-gold ring-1 ring-page" />
                )}
              </span>
            </button>
          </h1>
          <p className="text-soft text-xs/tight">
            {warning ? (
              <span role="alert" className="text-alert">
                {warning}
              </span>
            ) : (
              note
            )}
          </p>
        </div>
      </div>
      {children}
      {open && (
        <Dialog title={t("puzzles.modes.title")} onClose={() => setOpen(false)}>
          <ModeLinks current={mode} onFollow={() => setOpen(false)} />
        </Dialog>
      )}
    </div>
  );
}
