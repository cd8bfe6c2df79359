import type { HostFeature } from "@/host/feature";

export const quiz: HostFeature = {};
