import { MessageCircleQuestionMark } from "lucide";
import { t } from "@/core/i18n";
import type { PhoneFeature } from "@/phone/feature";
import { lazy } from "@/ui/lazy";
import { reducers } from "./qa";

const Questions = lazy(async () => (await import("./Questions")).Questions);

export const qa: PhoneFeature = {
  reducers,
  tabs: ({ room }) =>
    room.features.qa ? [{ id: "qa", label: t("Q&A"), icon: MessageCircleQuestionMark, body: <Questions /> }] : [],
};
