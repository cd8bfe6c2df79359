import { SendHorizontal } from "lucide";
import { useState } from "preact/hooks";
import { describe } from "@/core/errors";
import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { randomKey } from "@/core/random";
import { stored } from "@/core/storage";
import { Button } from "@/ui/Button";
import { useAction } from "@/ui/hooks";
import { Notice } from "@/ui/Notice";
import { slowModeHint, whySilenced } from "../moderation/silence";

export function Composer({ onSent }: { onSent(): void }) {
  const live = useLive();
  const state = useSnapshot();
  const draft = stored<string>(`writing.${live.room}`, "sessionStorage");
  const [problem, setProblem] = useState("");
  const participant = state.you.role === "participant";
  const silenced = whySilenced(state);
  const hint = participant && slowModeHint(state);

  const { run, busy } = useAction(
    async () => {
      const text = draft.value ?? "";
      setProblem("");
      await live.submit(participant ? "chat.send" : "chat.announce", { room: live.room, text, key: randomKey() });
      // What was typed while it was on its way stays.
      if (draft.value?.startsWith(text)) draft.set(draft.value.slice(text.length) || undefined);
      onSent();
    },
    (error) => setProblem(describe(error)),
  );

  return (
    <form
      class="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        run();
      }}
    >
      {silenced ? (
        <Notice tone="warn">{silenced}</Notice>
      ) : problem ? (
        <Notice tone="bad">{problem}</Notice>
      ) : (
        hint && <small class="muted">{hint}</small>
      )}
      <div class="row">
        <input
          class="input"
          dir="auto"
          aria-label={t("Message")}
          placeholder={participant ? t("Write to everyone") : t("Write to everyone as the host team")}
          autocomplete="off"
          enterkeyhint="send"
          maxLength={500}
          value={draft.value ?? ""}
          onInput={(event) => draft.set(event.currentTarget.value || undefined)}
        />
        <Button
          submit
          variant="primary"
          icon={SendHorizontal}
          label={t("Send message")}
          busy={busy}
          disabled={!draft.value?.trim() || Boolean(silenced)}
        />
      </div>
    </form>
  );
}
