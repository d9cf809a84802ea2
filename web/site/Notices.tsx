import { useEffect, useState } from "react";
import { connection } from "../src/base/api/ask";
import { useStore } from "../src/base/lib/store";
import { useTranslator } from "../src/base/messages/messages";
import { Button, IconButton } from "../src/base/ui/Button";
import { Spinner } from "../src/base/ui/Spinner";
import { Toast } from "../src/base/ui/Toast";
import { awaitingDownload } from "./transport";
import { update } from "./updates";

/** A download this quick needs no word. */
const UNNOTICED_MS = 700;

export function Notices() {
  const isWaiting = useStore(awaitingDownload) > 0;
  const connectionError = useStore(connection);
  const version = useStore(update);
  if (connectionError) return null;
  if (isWaiting) return <Downloading />;
  return version && <NewVersion version={version} />;
}

function Downloading() {
  const t = useTranslator();
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), UNNOTICED_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isSlow && (
      <Toast role="status">
        <Spinner className="" />
        {t("site.downloading")}
      </Toast>
    )
  );
}

function NewVersion({ version }: { version: ServiceWorker }) {
  const t = useTranslator();
  return (
    <Toast role="status" hasButtons>
      {t("site.ready")}
      <Button look="primary" onClick={() => version.postMessage("take over")}>
        {t("app.reload")}
      </Button>
      <IconButton icon="close" label={t("app.close")} onClick={() => update.set(null)} />
    </Toast>
  );
}
