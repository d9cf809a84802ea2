import type { ReactNode } from "react";
import { useShortcuts } from "../../base/lib/useShortcuts";
import { useTranslator } from "../../base/messages/messages";
import { IconButton } from "../../base/ui/Button";

interface Props {
  step: number;
  end: number;
  onStep: (step: number) => void;
  className?: string;
  /** Stands between the arrows. */
  children: ReactNode;
}

/** Buttons and keys that step along a line. */
export function Stepper({ step, end, onStep, className = "", children }: Props) {
  const t = useTranslator();
  const go = (to: number) => () => onStep(Math.max(0, Math.min(end, to)));
  useShortcuts({ Home: go(0), ArrowLeft: go(step - 1), ArrowRight: go(step + 1), End: go(end) });
  const button = (icon: "first" | "left" | "right" | "last", to: number, disabled: boolean) => (
    <IconButton
      icon={icon}
      label={t(`study.steps.${icon}`)}
      disabled={disabled}
      onClick={go(to)}
      className="w-11"
    />
  );
  return (
    <div className={`flex shrink-0 items-center ${className}`}>
      {button("first", 0, step === 0)}
      {button("left", step - 1, step === 0)}
      <div className="flex min-w-0 flex-1 items-center justify-center gap-1 text-sm">
        {children}
      </div>
      {button("right", step + 1, step >= end)}
      {button("last", end, step >= end)}
    </div>
  );
}
