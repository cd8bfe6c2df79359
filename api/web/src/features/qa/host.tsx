import type { HostFeature } from "@/host/feature";

export const qa: HostFeature = {};
