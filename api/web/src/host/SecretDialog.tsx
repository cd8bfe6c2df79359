import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { Dialog } from "@/ui/Dialog";
import { Form } from "@/ui/Form";
import { CopyField } from "./CopyField";

interface Props {
  title: string;
  action: string;
  /** What the secret is called once it is made. */
  label: string;
  note?: string;
  make(): Promise<string | undefined>;
  onMade(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** A form that makes a link or a token, and then shows it for the only time. */
export function SecretDialog({ title, action, label, note, make, onMade, onClose, children }: Props) {
  const [secret, setSecret] = useState<string>();
  return (
    <Dialog title={title} onClose={onClose}>
      {secret ? (
        <div class="stack">
          <p class="muted">{note ?? t("Copy it now. It is not shown again.")}</p>
          <CopyField label={label} value={secret} />
        </div>
      ) : (
        <Form action={action} onSubmit={() => make().then(setSecret).then(onMade)}>
          {children}
        </Form>
      )}
    </Dialog>
  );
}
