import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import type { Room } from "@/core/types";
import { Checkbox } from "@/ui/Form";
import { toastError } from "@/ui/toast";

type Name = keyof Room["features"];

function words(): Record<Name, [label: string, hint: string]> {
  return {
    qa: [t("Audience questions"), t("People ask, with or without their name, and upvote.")],
    moderated: [t("Review questions first"), t("Nobody else sees a question until it is approved.")],
    chat: [t("Audience chat"), t("People write to the whole room under their name.")],
    reactions: [t("Reactions and raised hands"), t("Reactions float on the projector, and hands queue for you.")],
    points: [t("Participation points"), t("Taking part earns points. Everyone sees the top three.")],
  };
}

export function Switches() {
  return (
    <section class="card stack">
      <h2>{t("The audience’s voice")}</h2>
      {(Object.keys(words()) as Name[]).map((name) => (
        <FeatureSwitch key={name} name={name} />
      ))}
    </section>
  );
}

export function FeatureSwitch({ name }: { name: Name }) {
  const live = useLive();
  const [label, hint] = words()[name];
  const set = (on: boolean) =>
    live.call("room.edit", { room: live.room, [name]: on }).catch((error) => {
      // Drawing again puts the box back.
      live.update(() => ({}));
      toastError(error);
    });
  return <Checkbox label={label} hint={hint} value={useSnapshot().room.features[name]} onChange={set} />;
}
