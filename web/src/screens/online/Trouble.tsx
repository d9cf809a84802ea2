import { useExplainRefusal } from "./refusals";
import type { RoomState } from "./room";
import { useOnlineTexts } from "./texts";

export function Alert({ children }: { children: string | null | undefined | false }) {
  if (!children) return null;
  return (
    <p role="alert" className="w-full rounded-xl bg-alert-tint px-3 py-2 text-alert text-sm">
      {children}
    </p>
  );
}

/** What is wrong in a room that is still waiting, if anything. */
export function RoomTrouble({ state: { refused, trouble, link } }: { state: RoomState }) {
  const texts = useOnlineTexts();
  const explain = useExplainRefusal();
  if (trouble) return <Alert>{texts.retrying(explain(trouble))}</Alert>;
  if (refused) return <Alert>{explain(refused.refusal)}</Alert>;
  return <Alert>{link === "down" && texts.reconnecting}</Alert>;
}
