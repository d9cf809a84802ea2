import type { ComponentProps } from "react";
import { Icon, type IconName } from "./Icon";

type ButtonProps = ComponentProps<"button"> & { look?: "plain" | "primary" | "quiet" };

/** When disabled it stays focusable, so that the last Undo does not lose the keyboard's place. */
export function Button({ look, disabled, onClick, className = "", ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      data-look={look}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
      className={`button ${className}`}
      {...rest}
    />
  );
}

export function IconButton({
  icon,
  label,
  ...rest
}: ButtonProps & { icon: IconName; label: string }) {
  return (
    <Button look="quiet" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}
