import { useEffect, useState } from "react";
import type { Addresses } from "../../base/api/online-types";
import { retry } from "../../base/api/retry";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { CopyField } from "../../base/ui/CopyField";
import { Icon } from "../../base/ui/Icon";
import { invitations, isLocal } from "./address";
import { QrCode } from "./QrCode";
import { server } from "./server";

/** Where others reach the server. Null where the page's own address will do, or must. */
function useAddresses(): Addresses | null | "asking" {
  const needed = isLocal(location.hostname);
  const [addresses, setAddresses] = useState<Addresses | null | "asking">(needed ? "asking" : null);
  useEffect(() => {
    if (!needed) return;
    const task = new AbortController();
    retry(server.addresses, task.signal).then(
      setAddresses,
      () => task.signal.aborted || setAddresses(null),
    );
    return () => task.abort();
  }, [needed]);
  return addresses;
}

/** A game's link, in a form that another device can open, and the means to pass it on. */
export function Share({ id }: { id: string }) {
  const t = useTranslator();
  const addresses = useAddresses();
  const [turn, setTurn] = useState(0);
  if (addresses === "asking") return <div className="h-64" />;

  const { local, links } = invitations(id, new URL(location.href), addresses);
  const url = links[turn % links.length] ?? "";
  const port = location.port && ` --port ${location.port}`;
  return (
    <div className="grid grid-cols-1 gap-3">
      {local ? (
        <div role="note" className="grid gap-1.5 rounded-xl bg-well p-3 text-sm">
          <b className="font-semibold">{t("online.localOnly")}</b>
          {addresses?.loopback_only === false ? (
            t("online.noNetwork")
          ) : (
            <>
              {t("online.howToHost")}
              <code className="select-all rounded-lg bg-card px-2 py-1.5 text-xs">
                {`goren serve --host 0.0.0.0${port}`}
              </code>
            </>
          )}
        </div>
      ) : (
        <QrCode text={url} label={t("online.qrCode")} className="mx-auto size-40 tall:size-56" />
      )}
      <CopyField label={t("online.link")} text={url} />
      {!local && addresses && url.startsWith("http:") && (
        <p className="text-[0.8125rem] text-soft">
          {t("online.sameNetwork")}{" "}
          {links.length > 1 && (
            <button
              type="button"
              className="font-medium text-accent underline"
              onClick={() => setTurn(turn + 1)}
            >
              {t("online.otherAddress")}
            </button>
          )}
        </p>
      )}
      {/* Only a secure page has it. Closing the system's sheet rejects, and is no error. */}
      {!local && "share" in navigator && (
        <Button onClick={() => navigator.share({ url }).catch(() => {})}>
          <Icon name="share" />
          {t("online.share")}
        </Button>
      )}
    </div>
  );
}
