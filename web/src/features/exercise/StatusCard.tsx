import type { ReactNode } from "react";
import { useTranslator } from "../../base/messages/messages";
import { HIDDEN_IF_CRAMPED } from "../playing/layout";
import type { Script } from "./script";

interface Props {
  heading: ReactNode;
  /** The button that leads on, if any. */
  action?: ReactNode;
  detail: string | undefined;
  /** Its name and comment are shown. */
  script: Script | undefined;
  busy: boolean;
  look?: string | undefined;
  /** Whether a ruling needs the room. */
  explaining?: boolean;
}

/** The words beside an exercise's board. A long text scrolls, so that the controls stay in view. */
export function StatusCard(props: Props) {
  const { heading, action, detail, script, busy, look = "card", explaining } = props;
  const t = useTranslator();
  return (
    <section
      aria-label={t("exercise.statusLabel")}
      aria-busy={busy}
      className={`flex flex-col gap-0.5 rounded-2xl px-3 py-1.5 tall:py-2 wide:tall:min-h-28 wide:tall:px-4 wide:tall:py-3 ${look} ${!explaining ? "min-h-0" : action ? "shrink-0" : HIDDEN_IF_CRAMPED}`}
    >
      <div className="flex items-center justify-between gap-2">
        <h2 className="flex min-h-7 flex-wrap items-center gap-x-2 font-bold text-lg/tight tracking-tight wide:tall:text-xl">
          {heading}
        </h2>
        {action}
      </div>
      <div
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a small screen
        tabIndex={0}
        className={`wrap-anywhere overflow-y-auto text-[0.8125rem]/tight tall:text-sm/snug ${explaining ? "not-tall:hidden" : ""}`}
      >
        <p>{detail}</p>
        {(script?.name || script?.comment) && (
          <blockquote className="mt-1 whitespace-pre-line border-gold border-l-3 pl-2">
            {script.name && <bdi className="mr-1 font-bold">{script.name} </bdi>}
            {script.comment}
          </blockquote>
        )}
      </div>
    </section>
  );
}
