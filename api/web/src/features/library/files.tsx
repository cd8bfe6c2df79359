import type { IconNode } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Icon, Spinner } from "@/ui/Icon";

interface Props {
  label: string;
  icon: IconNode;
  accept?: string;
  busy?: boolean;
  onFile(file: File): void;
}

export function FileButton({ label, icon, accept, busy, onFile }: Props) {
  return (
    <label class="button file-button">
      {busy ? <Spinner /> : <Icon of={icon} />}
      {label}
      <input
        type="file"
        class="sr-only"
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // Or choosing the same file again, once mended, would not count as a change.
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

/** Takes a file dropped anywhere on the page, and says whether one is being held over it. */
export function useDroppedFile(onFile: (file: File) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragenter" | "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) => {
      const ifFiles = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        handle(event);
      };
      window.addEventListener(type, ifFiles, { signal: listening.signal });
    };
    let leaving = 0;
    const hold = () => {
      clearTimeout(leaving);
      setDragging(true);
    };
    on("dragenter", hold);
    on("dragover", hold);
    // Crossing from one element to the next is a leave too, but more dragover events follow it.
    on("dragleave", () => {
      clearTimeout(leaving);
      leaving = setTimeout(() => setDragging(false), 400);
    });
    on("drop", ({ dataTransfer }) => {
      const file = dataTransfer?.files[0];
      if (file) onFile(file);
      setDragging(false);
    });
    return () => listening.abort();
  }, [onFile]);
  return dragging;
}
