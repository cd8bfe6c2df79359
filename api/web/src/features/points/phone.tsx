import { Trophy } from "lucide";
import { t } from "@/core/i18n";
import type { PhoneFeature } from "@/phone/feature";
import { lazy } from "@/ui/lazy";
import { reducers } from "./points";

const Score = lazy(async () => (await import("./Score")).Score);

export const points: PhoneFeature = {
  reducers,
  tabs: ({ room }) =>
    room.features.points ? [{ id: "points", label: t("Points"), icon: Trophy, body: <Score /> }] : [],
};
