import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { Checkbox } from "@/ui/Form";
import { toastError } from "@/ui/toast";

export function Listing() {
  const live = useLive();
  const { settings } = useSnapshot().room;
  if (!settings) return null;
  return (
    <Checkbox
      label={t("List this room publicly")}
      hint={t("While it is live, anyone who opens this server can find it and join.")}
      value={settings.public}
      onChange={(listed) => live.call("room.edit", { room: live.room, public: listed }).catch(toastError)}
    />
  );
}
