import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "@/core/i18n";
import { Button } from "./Button";
import { Loading } from "./Notice";

/** A component in a chunk of its own, fetched when first drawn: lazy(async () => (await import("./Game")).Game) */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | "failed" | undefined>(undefined);
  async function fetchChunk() {
    loaded.value = await load().catch(() => "failed" as const);
  }
  return (props) => {
    useEffect(() => void fetchChunk(), []);
    const Component = loaded.value;
    // Browsers remember a failed import, so only a reload fetches it again.
    if (Component === "failed") return <Button onClick={() => location.reload()}>{t("Reload the page")}</Button>;
    return Component ? <Component {...props} /> : <Loading />;
  };
}
