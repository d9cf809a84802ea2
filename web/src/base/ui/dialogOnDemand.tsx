import { type ComponentType, useEffect, useState } from "react";
import { Store, useStore } from "../lib/store";
import { loadMessages, useTranslator } from "../messages/messages";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

/**
 * A dialog that is downloaded when it is first opened, with the `parts` of the catalogue that it
 * needs. If that fails, a dialog that says so stands in for it, and the screen goes on working.
 */
export function dialogOnDemand<Props extends { onClose: () => void }>(
  code: () => Promise<ComponentType<Props>>,
  ...parts: string[]
): ComponentType<Props> {
  const downloaded = new Store<ComponentType<Props> | null>(null);

  // biome-ignore lint/correctness/noComponentHookFactories: called once a module, as `lazy` is
  return function OnDemand(props) {
    const Downloaded = useStore(downloaded);
    const [failed, setFailed] = useState(false);
    useEffect(() => {
      Promise.all([code(), ...parts.map(loadMessages)]).then(
        ([component]) => downloaded.set(component),
        () => setFailed(true),
      );
    }, []);
    if (Downloaded) return <Downloaded {...props} />;
    return failed && <DownloadFailed onClose={props.onClose} />;
  };
}

/** Some browsers remember that a script failed until the page is loaded again. */
function DownloadFailed({ onClose }: { onClose: () => void }) {
  const t = useTranslator();
  const reload = (
    <Button look="primary" onClick={() => location.reload()}>
      {t("app.reload")}
    </Button>
  );
  return (
    <Dialog title={t("app.downloadFailed.title")} onClose={onClose} footer={reload}>
      <p role="alert">{t("app.downloadFailed.advice")}</p>
    </Dialog>
  );
}
