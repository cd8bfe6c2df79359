import type { HostFeature } from "@/host/feature";

export const chat: HostFeature = {};
