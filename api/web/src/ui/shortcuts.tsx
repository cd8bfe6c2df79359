import { useEffect, useRef } from "preact/hooks";
import { toastError } from "@/ui/toast";

/** With Alt a Mac reports another character, as a Korean layout always does, so then it goes by the key's place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
}

/** Binds keys such as "Alt+P", except while the presenter types or a dialog is open. */
export function useShortcuts(bindings: { shortcut?: string; run(): unknown }[]): void {
  const latest = useRef(bindings);
  latest.current = bindings;
  useEffect(() => {
    const onKeyDown = async (event: KeyboardEvent) => {
      if (!event.altKey || event.ctrlKey || event.metaKey || event.repeat) return;
      if (document.querySelector("dialog[open], input:not([type=checkbox]):focus, textarea:focus")) return;
      const binding = latest.current.find(({ shortcut }) => shortcut === `Alt+${keyOf(event)}`);
      if (!binding) return;
      event.preventDefault();
      try {
        await binding.run();
      } catch (error) {
        toastError(error);
      }
    };
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
}

export function KeyLegend({ lead, keys }: { lead?: string; keys: [key: string, meaning: string][] }) {
  return (
    <p class="muted small shortcuts">
      {lead}
      {keys.map(([key, meaning]) => (
        <span key={key}>
          <kbd>{key}</kbd> {meaning}
        </span>
      ))}
    </p>
  );
}
