import { useStore } from "../base/lib/store";
import { useTranslator } from "../base/messages/messages";
import { Button, IconButton } from "../base/ui/Button";
import { Toast } from "../base/ui/Toast";
import { migrationFailed } from "./backup/oldStorage";

export function MigrationNotice() {
  const t = useTranslator();
  if (!useStore(migrationFailed)) return null;
  return (
    <Toast role="alert" hasButtons>
      {t("app.migrationFailed")}
      <Button look="primary" onClick={() => location.reload()}>
        {t("app.reload")}
      </Button>
      <IconButton icon="close" label={t("app.close")} onClick={() => migrationFailed.set(false)} />
    </Toast>
  );
}
