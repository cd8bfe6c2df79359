import { Maximize, PartyPopper, Unlink } from "lucide";
import { itemsOf, takeoverOf } from "@/core/feature";
import { t } from "@/core/i18n";
import { LiveContext, useConnection, useSnapshot } from "@/core/live";
import { Button } from "@/ui/Button";
import { useTitle } from "@/ui/hooks";
import { ConnectionNotice, Empty, Loading } from "@/ui/Notice";
import { Slot } from "@/ui/Slot";
import { Lobby } from "./Lobby";
import { features } from "./registry";
import { Stage } from "./Stage";

export function App({ token }: { token: string }) {
  const room = token.split(".")[1];
  return <div class="screen">{room ? <Projector token={token} room={room} /> : <DeadLink />}</div>;
}

function DeadLink() {
  return (
    <main>
      <Empty
        icon={Unlink}
        title={t("This display link does not work")}
        text={t("It may have been revoked. Open the projector again from the dashboard.")}
      />
    </main>
  );
}

function Projector({ token, room }: { token: string; room: string }) {
  const live = useConnection(token, room, features);
  const state = live.state.value;
  useTitle(state?.room.title);
  if (live.status.value === "gone") return <DeadLink />;
  return (
    <LiveContext.Provider value={live}>
      {!state ? (
        <Loading />
      ) : state.room.controls.blank ? (
        <main class="blank" aria-label={t("The projector is blanked")} />
      ) : (
        <>
          <Scene />
          <Slot name="Overlay" of={features} />
        </>
      )}
      {document.fullscreenEnabled && (
        <div class="screen-tools">
          <Button icon={Maximize} label={t("Full screen")} onClick={toggleFullScreen} />
        </div>
      )}
      <ConnectionNotice status={live.status.value} />
    </LiveContext.Provider>
  );
}

function toggleFullScreen() {
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}

function Scene() {
  const state = useSnapshot();
  if (state.room.status === "ended") {
    return (
      <main>
        <Empty icon={PartyPopper} title={t("This session is over")} text={t("Thank you for taking part.")} />
      </main>
    );
  }
  const takeover = takeoverOf(features, state);
  if (takeover) return <>{takeover}</>;
  const item = itemsOf(features, state).find(({ activity }) => activity.id === state.room.stage);
  return item ? <Stage {...item} /> : <Lobby />;
}
