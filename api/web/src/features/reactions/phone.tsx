import type { PhoneFeature } from "@/phone/feature";

export const reactions: PhoneFeature = {};
