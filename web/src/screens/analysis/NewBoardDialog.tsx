import { useState } from "react";
import { useTranslator } from "../../base/messages/messages";
import { Button } from "../../base/ui/Button";
import { Dialog } from "../../base/ui/Dialog";
import { SettingsFields } from "../../features/game/SettingsFields";
import { sameSettings } from "../../features/game/settings";
import type { Notebook } from "./notebook";
import { ROOT, type Tree, treeOf, withSettings } from "./tree";

/** Starts an empty board, or changes the rule of this one. */
export function NewBoardDialog(props: { notebook: Notebook; tree: Tree; onClose: () => void }) {
  const { notebook, tree, onClose } = props;
  const t = useTranslator();
  const [settings, setSettings] = useState(tree.settings);
  const applies = settings.size === tree.settings.size && !sameSettings(settings, tree.settings);
  const apply = () => {
    notebook.edit((spot) => withSettings(spot, settings));
    onClose();
  };
  const start = () => {
    const blank = treeOf({ settings: { ...settings, opening: "free" }, setup: null, actions: [] });
    notebook.open({ tree: blank, node: ROOT });
    onClose();
  };
  const footer = (
    <>
      {applies && <Button onClick={apply}>{t("study.applyRule")}</Button>}
      <Button look="primary" onClick={start}>
        {t("study.emptyBoard")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("study.newBoard")} onClose={onClose} footer={footer}>
      <SettingsFields settings={settings} onChange={setSettings} withoutOpening />
    </Dialog>
  );
}
