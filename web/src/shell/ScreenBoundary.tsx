import { Component, type ReactNode } from "react";
import { useTranslator } from "../base/messages/messages";
import { Button } from "../base/ui/Button";

/** Keeps the menu alive when a screen fails, as when its script cannot be downloaded. */
export class ScreenBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    return this.state.failed ? <Failure /> : this.props.children;
  }
}

function Failure() {
  const t = useTranslator();
  return (
    <div role="alert" className="mx-auto grid max-w-sm justify-items-center gap-4 p-8 text-center">
      <h1>{t("app.screenFailed")}</h1>
      <Button look="primary" onClick={() => location.reload()}>
        {t("app.reload")}
      </Button>
    </div>
  );
}
