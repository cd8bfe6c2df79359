import type { HostFeature } from "@/host/feature";

export const points: HostFeature = {};
