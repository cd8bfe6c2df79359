import type { PhoneFeature } from "@/phone/feature";

export const quiz: PhoneFeature = {};
