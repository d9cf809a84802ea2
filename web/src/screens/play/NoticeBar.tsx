import { describeError } from "../../base/api/describeError";
import { useTranslator } from "../../base/messages/messages";
import { Button, IconButton } from "../../base/ui/Button";
import type { GameManager, Notice } from "./gameManager";

/** Says what became of a link or a saved game. A small phone has room for it only over the players. */
export function NoticeBar({ notice, manager }: { notice: Notice; manager: GameManager }) {
  const t = useTranslator();

  const message = () => {
    if (notice.kind === "illegal-link")
      return t("play.notices.illegalLink", { cause: describeError(notice.error, t) });
    if (notice.kind !== "bad-link") return t(`play.notices.${notice.kind}`);
    return notice.field === "v"
      ? t("play.notices.newerLink")
      : t("play.notices.badLink", { field: notice.field });
  };

  return (
    <div
      role="alert"
      className={`narrow:fixed narrow:roomy:static inset-x-1 top-(--header) z-10 flex shrink-0 items-center gap-1 rounded-2xl wide:tall:py-1.5 pr-1 pl-3.5 text-xs/tight wide:tall:text-[0.8125rem]/snug shadow-card ${notice.kind === "linked" ? "bg-card" : "bg-alert-tint"}`}
    >
      <p className="wrap-anywhere line-clamp-5 flex-1">{message()}</p>
      {notice.kind === "linked" && (
        <Button className="min-h-8" onClick={() => manager.reopen(notice.ownId)}>
          {t("play.notices.backToOwnGame")}
        </Button>
      )}
      <IconButton icon="close" label={t("app.close")} onClick={() => manager.dismiss()} />
    </div>
  );
}
