import { signal } from "@preact/signals";
import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "@/core/i18n";
import { Button } from "./Button";
import { classes } from "./classes";
import { Form } from "./Form";

interface Props {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is drawn. */
export function Dialog({ title, wide, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing, unlike removing, gives the focus back to the opener.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class={classes("dialog", wide && "wide")}
      aria-labelledby={id}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
    >
      <h2 id={id}>{title}</h2>
      {children}
      <Button variant="quiet" icon={X} label={t("Close")} onClick={onClose} />
    </dialog>
  );
}

interface Confirmation {
  title: string;
  text: string;
  action: string;
  run(): unknown;
}

const asked = signal<Confirmation | undefined>(undefined);

/** Asks before doing something that cannot be undone. */
export function confirmThen(confirmation: Confirmation): void {
  asked.value = confirmation;
}

export function Confirmations() {
  const confirmation = asked.value;
  if (!confirmation) return null;
  const close = () => {
    asked.value = undefined;
  };
  const confirm = async () => {
    await confirmation.run();
    close();
  };
  return (
    <Dialog title={confirmation.title} onClose={close}>
      <Form
        danger
        action={confirmation.action}
        onSubmit={confirm}
        secondary={<Button onClick={close}>{t("Cancel")}</Button>}
      >
        <p class="muted">{confirmation.text}</p>
      </Form>
    </Dialog>
  );
}
