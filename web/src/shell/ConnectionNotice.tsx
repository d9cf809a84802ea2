import { connection } from "../base/api/ask";
import { useStore } from "../base/lib/store";
import { useTranslator } from "../base/messages/messages";
import { Spinner } from "../base/ui/Spinner";
import { Toast } from "../base/ui/Toast";

export function ConnectionNotice() {
  const error = useStore(connection);
  const t = useTranslator();
  if (!error) return null;
  return (
    <Toast role="alert">
      <Spinner className="" />
      {t(`app.connection.${error}`)}
    </Toast>
  );
}
