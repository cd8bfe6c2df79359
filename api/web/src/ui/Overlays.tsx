import { h } from "preact";
import type { Feature } from "@/core/feature";

export function Overlays({ features }: { features: Feature<unknown>[] }) {
  return <>{features.map(({ Overlay }) => Overlay && h(Overlay, {}))}</>;
}
