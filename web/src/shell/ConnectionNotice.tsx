import { connection } from "../base/api/ask";
import { useStore } from "../base/lib/store";
import { useAppTexts } from "../base/messages/texts";
import { Spinner } from "../base/ui/Spinner";
import { Toast } from "../base/ui/Toast";

export function ConnectionNotice() {
  const trouble = useStore(connection);
  const texts = useAppTexts();
  if (!trouble) return null;
  return (
    <Toast role="alert">
      <Spinner className="" />
      {texts.connection[trouble]}
    </Toast>
  );
}
