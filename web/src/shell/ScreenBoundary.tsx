import { Component, type ReactNode } from "react";
import { useAppTexts } from "../base/messages/texts";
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
  const texts = useAppTexts();
  return (
    <div role="alert" className="mx-auto grid max-w-sm justify-items-center gap-4 p-8 text-center">
      <h1>{texts.screenFailed}</h1>
      <Button look="primary" onClick={() => location.reload()}>
        {texts.reload}
      </Button>
    </div>
  );
}
