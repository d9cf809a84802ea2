import { useStore } from "../../../base/lib/store";
import { useTranslator } from "../../../base/messages/messages";
import { Icon, type IconName } from "../../../base/ui/Icon";
import { EXPORT_FILE, GAMES_FILE } from "../../../features/account/accounts";
import { currentPlayer, registrationOpen } from "../../../features/account/player";
import { Page } from "../Page";
import { accountDialog } from "./dialog";
import { PlayerBar } from "./PlayerBar";

const ROW =
  "flex min-h-12 w-full items-center gap-3 rounded-xl px-3 text-left font-medium text-sm hover:bg-well";

export function AccountScreen() {
  const t = useTranslator();
  const player = useStore(currentPlayer);
  const mayRegister = useStore(registrationOpen);
  const registered = player?.guest === false;

  const form = (icon: IconName, name: "password" | "renewCode" | "delete") => (
    <li className={name === "delete" ? "text-alert" : ""}>
      <button type="button" className={ROW} onClick={() => accountDialog.set(name)}>
        <Icon name={icon} />
        {t(`online.account.${name}.title`)}
      </button>
    </li>
  );
  const file = (icon: IconName, href: string, label: string) => (
    <li>
      <a className={ROW} href={href} download>
        <Icon name={icon} />
        {label}
      </a>
    </li>
  );

  return (
    <Page title={t("online.account.title")}>
      <PlayerBar onAccountScreen />
      {!registered && (
        <p className="px-2 text-sm text-soft">
          {t.sentences(
            t("online.account.guestNote"),
            !mayRegister && t("online.error.registration-closed"),
          )}
        </p>
      )}
      {player && (
        <ul className="card p-2">
          {registered && form("pencil", "password")}
          {registered && form("proof", "renewCode")}
          {file("stones", GAMES_FILE, t("online.account.downloadGames"))}
          {file("save", EXPORT_FILE, t("online.account.export"))}
          {form("trash", "delete")}
        </ul>
      )}
    </Page>
  );
}
