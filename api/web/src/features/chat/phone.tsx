import { MessagesSquare } from "lucide";
import { t } from "@/core/i18n";
import type { PhoneFeature } from "@/phone/feature";
import { lazy } from "@/ui/lazy";

const Chat = lazy(async () => (await import("./Chat")).Chat);

export const chat: PhoneFeature = {
  tabs: ({ room }) =>
    room.features.chat ? [{ id: "chat", label: t("Chat"), icon: MessagesSquare, body: <Chat /> }] : [],
};
