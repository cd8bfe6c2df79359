import { MicOff, UserRoundCog, UsersRound } from "lucide";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { Manage, type Person } from "@/features/moderation/Manage";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Form";
import { Badge, Empty } from "@/ui/Notice";
import { More, usePages } from "@/ui/pages";

export function People() {
  const live = useLive();
  const { room } = useSnapshot();
  const [search, setSearch] = useState("");
  const [person, setPerson] = useState<Person>();
  // People come and go all the time, but not under the pointer.
  const [aiming, setAiming] = useState(false);
  const people = usePages(
    (after) => live.call("room.participants", { room: room.id, after, q: search }),
    [room.status, search],
    true,
    aiming,
  );

  function close() {
    setPerson(undefined);
    people.reload();
  }

  return (
    <section class="card stack">
      <div class="row wrap people-heading">
        <h2>{t("{online} online, {seats} joined", { online: room.online, seats: room.seats })}</h2>
        <TextField label={t("Find by name")} type="search" maxLength={100} value={search} onChange={setSearch} />
      </div>
      {people.loaded &&
        people.items.length === 0 &&
        (search ? (
          <Empty icon={UsersRound} title={t("Nobody has that name")} />
        ) : (
          <Empty
            icon={UsersRound}
            title={t("Nobody has joined yet")}
            text={t("Open the projector to show your audience the code.")}
          />
        ))}
      <ul class="list people" onPointerEnter={() => setAiming(true)} onPointerLeave={() => setAiming(false)}>
        {people.items.map((attendee) => {
          const { id, name, online, muted, banned } = attendee;
          return (
            <li key={id}>
              <span class="grow truncate">
                <bdi class={name ? undefined : "muted"}>{name || t("Guest")}</bdi>
              </span>
              {muted && !banned && (
                <Badge tone="warn" icon={MicOff}>
                  {t("Muted")}
                </Badge>
              )}
              {banned ? (
                <Badge tone="bad">{t("Banned")}</Badge>
              ) : online ? (
                <Badge tone="good">{t("Online")}</Badge>
              ) : (
                <Badge>{t("Offline")}</Badge>
              )}
              <Button
                variant="quiet"
                icon={UserRoundCog}
                label={t("Manage {name}", { name: name || t("Guest") })}
                onClick={() => setPerson(attendee)}
              />
            </li>
          );
        })}
      </ul>
      <More pages={people} />
      {person && <Manage person={person} onClose={close} />}
    </section>
  );
}
