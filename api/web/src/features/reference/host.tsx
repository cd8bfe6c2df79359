import type { HostFeature } from "@/host/feature";
import { lazy } from "@/ui/lazy";

const View = lazy<{ rest: string[] }>(async () => {
  const [{ Reference }, spec] = await Promise.all([import("./Reference"), import("./spec").then(({ load }) => load())]);
  return () => <Reference spec={spec} />;
});

export const reference: HostFeature = { publicPages: [{ path: "api", View }] };
