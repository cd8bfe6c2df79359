import type { PhoneFeature } from "@/phone/feature";

export const qa: PhoneFeature = {};
