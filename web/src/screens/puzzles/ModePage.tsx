import { type ReactNode, useEffect, useRef } from "react";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { Spinner } from "../../base/ui/Spinner";
import { ModeIcon, ModeLinks } from "./ModeLinks";
import type { Mode } from "./modes";

interface Props {
  mode: Mode | "theme";
  title: string;
  victory?: boolean;
  children: ReactNode;
}

/** What a mode shows when it has no board: a card, and the ways on from there. */
export function ModePage({ mode, title, victory, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  // It takes the place of a board, which had the focus.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div className="mx-auto grid max-w-md grid-cols-1 items-start gap-3 px-3 pt-2 pb-6 md:max-w-4xl md:grid-cols-[3fr_2fr] md:gap-4 md:pt-6">
      <section
        className={`grid grid-cols-1 justify-items-center gap-3 rounded-2xl p-4 tall:p-6 text-center ${victory ? "victory" : "card"}`}
      >
        <ModeIcon mode={mode === "theme" ? "training" : mode} large />
        <h1 ref={heading} tabIndex={-1} className="font-extrabold text-2xl/tight outline-none">
          {title}
        </h1>
        {children}
      </section>
      <div className="card p-1.5">
        <ModeLinks current={mode} />
      </div>
    </div>
  );
}

interface DownloadProps {
  mode: Mode | "theme";
  failed: boolean;
  retry: () => void;
}

/** Stands in for a puzzle that has not come. */
export function Download({ mode, failed, retry }: DownloadProps) {
  const t = useTranslator();
  if (!failed) {
    return (
      <p role="status" className="p-12 text-center text-soft">
        {t("puzzles.download.waiting")} <Spinner />
      </p>
    );
  }
  return (
    <ModePage mode={mode} title={t("puzzles.download.failed")}>
      <p role="alert" className="text-soft">
        {t("puzzles.download.advice")}
      </p>
      <Button look="primary" onClick={retry}>
        {t("puzzles.download.retry")}
      </Button>
    </ModePage>
  );
}
