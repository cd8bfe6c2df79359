import type { HostFeature } from "@/host/feature";

export const report: HostFeature = {};
