import type { HostFeature } from "@/host/feature";

export const library: HostFeature = {};
