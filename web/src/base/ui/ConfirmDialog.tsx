import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Props {
  title: string;
  note: string;
  /** The words on the two buttons. */
  yes: string | undefined;
  no: string;
  disabled?: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before an action that a slip of the finger must not take. */
export function ConfirmDialog({ title, note, yes, no, disabled, onConfirm, onClose }: Props) {
  const confirm = () => {
    onConfirm();
    onClose();
  };
  const footer = (
    <>
      <Button onClick={onClose}>{no}</Button>
      <Button look="primary" disabled={disabled} onClick={confirm}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <p className="wrap-anywhere text-sm text-soft">{note}</p>
    </Dialog>
  );
}
