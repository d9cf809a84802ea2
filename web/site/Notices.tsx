import { useEffect, useState } from "react";
import { connection } from "../src/base/api/ask";
import { useStore } from "../src/base/lib/store";
import { defineTexts } from "../src/base/messages/language";
import { useAppTexts } from "../src/base/messages/texts";
import { Button, IconButton } from "../src/base/ui/Button";
import { Spinner } from "../src/base/ui/Spinner";
import { Toast } from "../src/base/ui/Toast";
import { awaitingDownload } from "./transport";
import { update } from "./updates";

/** A download this quick needs no word. */
const UNNOTICED_MS = 700;

const useTexts = defineTexts({
  en: { downloading: "Downloading the engine…", ready: "A new version is ready." },
  zh: { downloading: "正在下载引擎…", ready: "新版本已就绪。" },
});

export function Notices() {
  const isWaiting = useStore(awaitingDownload) > 0;
  const trouble = useStore(connection);
  const version = useStore(update);
  if (trouble) return null;
  if (isWaiting) return <Downloading />;
  return version && <NewVersion version={version} />;
}

function Downloading() {
  const { downloading } = useTexts();
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), UNNOTICED_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isSlow && (
      <Toast role="status">
        <Spinner className="" />
        {downloading}
      </Toast>
    )
  );
}

function NewVersion({ version }: { version: ServiceWorker }) {
  const { reload, close } = useAppTexts();
  return (
    <Toast role="status" hasButtons>
      {useTexts().ready}
      <Button look="primary" onClick={() => version.postMessage("take over")}>
        {reload}
      </Button>
      <IconButton icon="close" label={close} onClick={() => update.set(null)} />
    </Toast>
  );
}
