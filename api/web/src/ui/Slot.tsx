import { type ComponentType, h } from "preact";

/** Draws what each feature puts in the slot of this name. */
export function Slot<Name extends string>({
  name,
  of,
}: {
  name: Name;
  of: { [_ in NoInfer<Name>]?: ComponentType }[];
}) {
  return <>{of.map((feature) => feature[name] && h(feature[name] as ComponentType, {}))}</>;
}
