import type { PhoneFeature } from "@/phone/feature";

export const report: PhoneFeature = {};
