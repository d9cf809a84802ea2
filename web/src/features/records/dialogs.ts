/** The dialogs as the screens use them: each comes with the records' messages when it is opened. */

import { dialogOnDemand } from "../../base/ui/dialogOnDemand";

export const OpenDialog = dialogOnDemand(
  async () => (await import("./OpenDialog")).OpenDialog,
  "records",
);

export const SaveDialog = dialogOnDemand(
  async () => (await import("./SaveDialog")).SaveDialog,
  "records",
);
