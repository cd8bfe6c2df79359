import { useEffect, useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { randomKey } from "@/core/random";
import { stored } from "@/core/storage";
import { editName, useOwnName } from "@/phone/Header";
import { classes } from "@/ui/classes";
import { Checkbox, Form, TextArea } from "@/ui/Form";
import { Notice } from "@/ui/Notice";
import { toast } from "@/ui/toast";
import { slowModeHint, whySilenced } from "../moderation/silence";
import { Replies, StatusBadge } from "./parts";
import type { Question } from "./qa";
import { Upvote } from "./Upvote";

const TYPING_PAUSE_MS = 600;
const SHORTEST_SEARCH = 4;

export function Ask({ onAsked }: { onAsked(): void }) {
  const live = useLive();
  const state = useSnapshot();
  const name = useOwnName();
  // A poll that opens takes over the page, and must not cost anyone their half-written question.
  const draft = stored<string>(`asking.${live.room}`, "sessionStorage");
  const [named, setNamed] = useState(false);
  const text = draft.value?.trim() ?? "";
  const silenced = whySilenced(state);

  async function ask() {
    const { status } = await live.submit("qa.ask", { room: live.room, text, named, key: randomKey() });
    draft.set(undefined);
    toast(status === "pending" ? t("Sent. A moderator will review it.") : t("Your question is published"));
    onAsked();
  }

  const review = state.room.features.moderated ? t("A moderator reviews it first.") : "";
  return (
    <section class={classes("card stack ask", !text && "idle")}>
      {silenced && <Notice tone="warn">{silenced}</Notice>}
      <Form
        large
        action={named ? t("Ask with my name") : t("Ask anonymously")}
        disabled={!text || Boolean(silenced)}
        onSubmit={ask}
      >
        <TextArea
          label={t("Your question")}
          hint={`${review} ${slowModeHint(state)}`.trim()}
          placeholder={t("What would you like to know?")}
          rows={text ? 3 : 1}
          maxLength={1000}
          value={draft.value ?? ""}
          onChange={(typed) => draft.set(typed || undefined)}
        />
        {text && (
          <Checkbox
            label={t("Show my name")}
            hint={named ? name : t("Otherwise not even moderators learn who asked.")}
            value={named}
            onChange={(on) => {
              setNamed(on);
              if (on && !name) editName();
            }}
          />
        )}
      </Form>
      {text.length >= SHORTEST_SEARCH && <Similar text={text} />}
    </section>
  );
}

/** Under the button, so that their arrival does not move it. */
function Similar({ text }: { text: string }) {
  const live = useLive();
  const [similar, setSimilar] = useState<Question[]>([]);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      // They are only a help: asking works without them.
      const found = await live.call("qa.similar", { room: live.room, text }).catch(() => undefined);
      if (wanted && found) setSimilar(found.items.slice(0, 3));
    }, TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text]);

  return (
    <div class="stack tight receipt" aria-live="polite">
      {similar.length > 0 && (
        <>
          <h2 class="small">{t("Already asked? Upvote it instead.")}</h2>
          <ul class="stack tight">
            {similar.map((question) => (
              <li key={question.id} class="qa-row">
                <div class="grow">
                  <p class="prose" dir="auto" id={`similar-${question.id}`}>
                    {question.text}
                  </p>
                  {question.status === "answered" && <StatusBadge status="answered" />}
                  <Replies question={question} />
                </div>
                <Upvote question={question} describedBy={`similar-${question.id}`} />
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
