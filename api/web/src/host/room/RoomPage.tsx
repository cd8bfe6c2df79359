import { CircleStop, ListChecks, MonitorPlay, Play, SearchX, Settings, Unlink, UsersRound } from "lucide";
import { useEffect } from "preact/hooks";
import { formatCode, plural, t } from "@/core/i18n";
import { LiveContext, useConnection, useLive, useSnapshot } from "@/core/live";
import { Button } from "@/ui/Button";
import { confirmThen } from "@/ui/Dialog";
import { useTitle } from "@/ui/hooks";
import { Badge, ConnectionNotice, Empty, Loading } from "@/ui/Notice";
import { Slot } from "@/ui/Slot";
import { grantFor, isOwner } from "../access";
import type { Section } from "../feature";
import { features } from "../registry";
import { RoomStatus } from "../rooms/RoomStatus";
import { hrefOf } from "../router";
import { SectionLinks } from "../SectionLinks";
import { api } from "../session";
import { Activities } from "./Activities";
import { People } from "./People";
import { openProjector } from "./projector";
import { RoomSettings } from "./RoomSettings";
import "./room.css";

export function RoomPage({ token, id, rest }: { token: string; id: string; rest: string[] }) {
  const live = useConnection(token, id, features);
  const status = live.status.value;

  useEffect(() => {
    // If it is the session that has gone, and not the room, this leads to the sign-in form.
    if (status === "gone" && isOwner(live)) api("session.get", {}).catch(() => {});
  }, [status]);

  if (status === "gone" && !isOwner(live)) {
    return (
      <Empty
        icon={Unlink}
        title={t("This link does not work")}
        text={t("It may have been revoked. Ask the room’s owner for a new one.")}
      >
        <Button onClick={() => grantFor(id).set(undefined)}>{t("Use an account")}</Button>
      </Empty>
    );
  }
  if (status === "gone") {
    return (
      <Empty
        icon={SearchX}
        title={t("This room is not available")}
        text={t("It was deleted, or belongs to someone else.")}
      >
        <a class="button" href={hrefOf()}>
          {t("Back to your rooms")}
        </a>
      </Empty>
    );
  }
  return (
    <LiveContext.Provider value={live}>
      {live.state.value ? <Inside rest={rest} /> : <Loading />}
      <ConnectionNotice status={status} />
    </LiveContext.Provider>
  );
}

function Inside({ rest: [path = "", ...rest] }: { rest: string[] }) {
  const state = useSnapshot();
  const owner = isOwner(useLive());
  useTitle(state.room.title);
  const people: Section = { path: "people", label: t("People"), icon: UsersRound, access: "moderators", View: People };
  const all: Section[] = [
    { path: "", label: t("Activities"), icon: ListChecks, View: Activities },
    ...features.flatMap((feature) => feature.roomTabs?.(state) ?? []),
    people,
    { path: "settings", label: t("Settings"), icon: Settings, View: RoomSettings },
  ];
  const tabs = all.filter(({ access }) => owner || access === "moderators" || (!access && state.you.role === "host"));
  const tab = tabs.find((tab) => tab.path === path) ?? tabs[0] ?? people;
  return (
    <>
      <Heading />
      <Slot name="RoomNotice" of={features} />
      <SectionLinks label={t("Room")} base={["rooms", state.room.id]} sections={tabs} current={tab} />
      <tab.View rest={rest} />
      <Slot name="Overlay" of={features} />
    </>
  );
}

function Heading() {
  const live = useLive();
  const { room, you } = useSnapshot();
  const host = you.role === "host";
  const end = () =>
    confirmThen({
      title: t("End this session?"),
      text: t("Whatever is open closes and the audience is disconnected. The room keeps its code and its drafts."),
      action: t("End session"),
      run: () => live.call("room.end", { room: room.id }),
    });
  return (
    <div class="row wrap room-heading">
      <div class="stack tight">
        <h1 dir="auto">{room.title}</h1>
        <p class="row wrap muted">
          <RoomStatus room={room} />
          {!isOwner(live) && <Badge tone="accent">{host ? t("Co-host") : t("Moderator")}</Badge>}
          <span class="numeric">{t("Code {code}", { code: formatCode(room.code) })}</span>
          {room.status === "live" && <span>· {plural(room.online, "{n} person online", "{n} people online")}</span>}
        </p>
      </div>
      <Slot name="RoomTool" of={features} />
      {!host ? null : room.status === "live" ? (
        <Button icon={CircleStop} onClick={end}>
          {t("End session")}
        </Button>
      ) : (
        <Button variant="primary" icon={Play} onClick={() => live.call("room.start", { room: room.id })}>
          {t("Start session")}
        </Button>
      )}
      {host && (
        <Button icon={MonitorPlay} onClick={() => openProjector(live)}>
          {t("Open projector")}
        </Button>
      )}
    </div>
  );
}
