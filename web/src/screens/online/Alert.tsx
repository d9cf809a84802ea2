import { type RequestError, TemporaryError } from "../../base/api/errors";
import { useTranslator } from "../../base/messages/messages";
import { describeOnlineError, describeRetry } from "./describeError";
import type { RoomState } from "./room";

export function Alert({ children }: { children: string | null | undefined | false }) {
  if (!children) return null;
  return (
    <p role="alert" className="w-full rounded-xl bg-alert-tint px-3 py-2 text-alert text-sm">
      {children}
    </p>
  );
}

/** Why a query has failed. After a temporary error it is being repeated. */
export function ErrorAlert({ error }: { error: RequestError | null }) {
  const t = useTranslator();
  const describe = error instanceof TemporaryError ? describeRetry : describeOnlineError;
  return <Alert>{error && describe(error, t)}</Alert>;
}

/** What is wrong in a room that is still waiting, if anything. */
export function RoomAlert({ state: { rejected, retryError, connection } }: { state: RoomState }) {
  const t = useTranslator();
  if (retryError) return <Alert>{describeRetry(retryError, t)}</Alert>;
  if (rejected) return <Alert>{describeOnlineError(rejected.error, t)}</Alert>;
  return <Alert>{connection === "down" && t("online.reconnecting")}</Alert>;
}
