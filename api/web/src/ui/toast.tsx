import { signal } from "@preact/signals";
import { describe } from "@/core/errors";
import { Notice, type Tone } from "./Notice";

const current = signal<{ text: string; tone: Tone } | undefined>(undefined);
let timer = 0;

export function toast(text: string, tone: Tone = "good"): void {
  current.value = { text, tone };
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      current.value = undefined;
    },
    tone === "good" ? 3000 : 8000,
  );
}

export function toastError(error: unknown): void {
  toast(describe(error), "bad");
}

export function Toasts() {
  const shown = current.value;
  return (
    <div class="floating" role="status">
      {shown && <Notice tone={shown.tone}>{shown.text}</Notice>}
    </div>
  );
}
