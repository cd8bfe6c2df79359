import type { PhoneFeature } from "@/phone/feature";

export const chat: PhoneFeature = {};
