import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { useAction } from "./hooks";
import { Icon, Spinner } from "./Icon";
import { toastError } from "./toast";

interface Props {
  children?: ComponentChildren;
  icon?: IconNode;
  /** The name of a button that shows only an icon. */
  label?: string;
  variant?: "primary" | "danger" | "quiet";
  large?: boolean;
  submit?: boolean;
  disabled?: boolean;
  /** Ignores presses for a moment. Unlike `disabled`, it keeps its look and the focus. */
  resting?: boolean;
  busy?: boolean;
  /** Makes it a toggle. */
  pressed?: boolean;
  /** Announced and shown as a tooltip, such as "Alt+P". useShortcuts binds it. */
  shortcut?: string;
  /** While a returned promise is pending the button is busy; a failure is shown as a toast. */
  onClick?(): unknown;
}

export function Button({
  children,
  icon,
  label,
  variant,
  large,
  submit,
  disabled,
  shortcut,
  onClick,
  ...props
}: Props) {
  const action = useAction(() => onClick?.(), toastError);
  const busy = props.busy || action.busy;
  return (
    <button
      type={submit ? "submit" : "button"}
      class={classes("button", variant, large && "large", !children && "square")}
      disabled={disabled}
      aria-disabled={props.resting || undefined}
      aria-busy={busy}
      aria-pressed={props.pressed}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      title={label ?? shortcut}
      onClick={onClick && (() => props.resting || action.run())}
    >
      {busy && (icon || submit) ? <Spinner /> : icon && <Icon of={icon} />}
      {children}
    </button>
  );
}
