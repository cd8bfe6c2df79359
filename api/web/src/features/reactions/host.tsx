import type { HostFeature } from "@/host/feature";

export const reactions: HostFeature = {};
