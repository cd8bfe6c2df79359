import { useEffect, useRef } from "preact/hooks";
import { toastError } from "@/ui/toast";

/** Binds keys such as "Alt+P", except while the presenter types or a dialog is open. */
export function useShortcuts(bindings: { shortcut?: string; run(): unknown }[]): void {
  const latest = useRef(bindings);
  latest.current = bindings;
  useEffect(() => {
    const onKeyDown = async (event: KeyboardEvent) => {
      if (!event.altKey || event.ctrlKey || event.metaKey || event.repeat) return;
      if (document.querySelector("dialog[open], input:focus, textarea:focus")) return;
      // With Alt a Mac or a Korean layout reports another character, so then go by the key's place.
      const key = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
      const binding = latest.current.find(({ shortcut }) => shortcut === `Alt+${key}`);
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
