import type { PhoneFeature } from "@/phone/feature";

export const points: PhoneFeature = {};
