import { connection } from "../api/ask";
import { useStore } from "../lib/store";
import { Spinner } from "../ui/Spinner";
import { Toast } from "../ui/Toast";
import { useAppTexts } from "./texts";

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
