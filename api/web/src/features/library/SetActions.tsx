import { CopyPlus, Download, Play, Share2, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { formatCode, t } from "@/core/i18n";
import { hrefOf, navigate } from "@/host/router";
import { saveFile } from "@/host/saveFile";
import { api } from "@/host/session";
import { Button } from "@/ui/Button";
import { confirmThen, Dialog } from "@/ui/Dialog";
import { Checkbox, Form, TextArea } from "@/ui/Form";
import { useFields } from "@/ui/hooks";
import { More, usePages } from "@/ui/pages";
import { toast } from "@/ui/toast";
import { type QuizSet, type SetSummary, TRANSFER } from "./set";

export function SetActions({ set, onDeleted }: { set: SetSummary; onDeleted(): unknown }) {
  const { id, title } = set;
  const [shared, setShared] = useState<QuizSet>();
  const [playing, setPlaying] = useState(false);

  async function duplicate() {
    navigate("library", (await api("quizSet.duplicate", { id }, TRANSFER)).id);
    toast(t("This is your own copy"));
  }

  const remove = () =>
    confirmThen({
      title: t("Delete this set?"),
      text: t("“{title}” and its questions will be deleted. A game that is running goes on.", { title }),
      action: t("Delete"),
      run: () => api("quizSet.delete", { id }).then(onDeleted),
    });

  const share = async () => setShared(await api("quizSet.get", { id }));
  async function download() {
    const json = JSON.stringify(await api("quizSet.export", { id }, TRANSFER), null, 2);
    saveFile(`${title}.json`, new Blob([json], { type: "application/json" }));
  }

  return (
    <fieldset class="row set-actions" aria-label={title}>
      <Button icon={Play} onClick={() => setPlaying(true)}>
        {t("Play")}
      </Button>
      {set.mine && <Button variant="quiet" icon={Share2} label={t("Share")} onClick={share} />}
      <Button variant="quiet" icon={CopyPlus} label={t("Duplicate")} onClick={duplicate} />
      <Button variant="quiet" icon={Download} label={t("Export")} onClick={download} />
      {set.mine && <Button variant="quiet" icon={Trash2} label={t("Delete")} onClick={remove} />}
      {shared && <Sharing set={shared} onClose={() => setShared(undefined)} />}
      {playing && <PlayIn set={set} onClose={() => setPlaying(false)} />}
    </fieldset>
  );
}

function Sharing({ set, onClose }: { set: QuizSet; onClose(): void }) {
  const [{ everyone, emails }, change] = useFields({
    everyone: set.sharing?.everyone ?? false,
    emails: set.sharing?.emails?.join("\n") ?? "",
  });

  async function save() {
    await api("quizSet.share", { id: set.id, everyone, emails: emails.split(/[\s,;]+/).filter(Boolean) });
    toast(t("Sharing saved"));
    onClose();
  }

  return (
    <Dialog title={t("Share this set")} onClose={onClose}>
      <Form action={t("Save")} onSubmit={save}>
        <p class="muted">{t("Others can read, play and copy it, answers included. Only you can change it.")}</p>
        <TextArea
          label={t("Email addresses")}
          hint={t("One a line. Each needs an account on this server.")}
          rows={4}
          autofocus
          value={emails}
          onChange={(emails) => change({ emails })}
        />
        <Checkbox
          label={t("Share with every account on this server")}
          value={everyone}
          onChange={(everyone) => change({ everyone })}
        />
      </Form>
    </Dialog>
  );
}

function PlayIn({ set, onClose }: { set: SetSummary; onClose(): void }) {
  const rooms = usePages((after) => api("room.list", { after }));
  const inNewRoom = async () => navigate("rooms", (await api("room.create", { title: set.title })).id, "quiz", set.id);
  return (
    <Dialog title={t("Play in which room?")} onClose={onClose}>
      <div class="stack">
        <ul class="list">
          {rooms.items.map((room) => (
            <li key={room.id}>
              <a class="grow truncate" dir="auto" href={hrefOf("rooms", room.id, "quiz", set.id)}>
                {room.title}
              </a>
              <span class="muted numeric">{formatCode(room.code)}</span>
            </li>
          ))}
        </ul>
        <More pages={rooms} />
        <Button variant="primary" onClick={inNewRoom}>
          {t("In a new room")}
        </Button>
      </div>
    </Dialog>
  );
}
