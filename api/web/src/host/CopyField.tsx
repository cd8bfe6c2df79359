import { Copy } from "lucide";
import { useRef } from "preact/hooks";
import { t } from "@/core/i18n";
import { Button } from "@/ui/Button";
import { toast } from "@/ui/toast";

export function CopyField({ label, value }: { label: string; value: string }) {
  const input = useRef<HTMLInputElement>(null);
  function copy() {
    input.current?.select();
    // navigator.clipboard is missing over plain HTTP.
    if (document.execCommand("copy")) toast(t("Copied"));
  }
  return (
    <div class="row">
      <input ref={input} class="input" readOnly aria-label={label} value={value} />
      <Button icon={Copy} onClick={copy}>
        {t("Copy")}
      </Button>
    </div>
  );
}
