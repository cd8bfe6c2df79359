import type { ComponentChildren } from "preact";
import { t } from "@/core/i18n";
import { useSnapshot } from "@/core/live";
import { StageToggle } from "@/host/room/StageButton";

interface Props {
  item: string;
  showing: string;
  hidden: string;
  /** Takes the place of the words and the button. */
  children?: ComponentChildren;
}

/** A card that says whether something is on the projector, and lets the host change that. */
export function OnProjector({ item, showing, hidden, children }: Props) {
  const { stage } = useSnapshot().room;
  return (
    <section class="card stack">
      <h3>{t("Projector")}</h3>
      {children || (
        <>
          <p class="muted">{stage === item ? showing : hidden}</p>
          <StageToggle item={item} />
        </>
      )}
    </section>
  );
}
