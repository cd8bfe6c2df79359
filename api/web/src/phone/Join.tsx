import { useLayoutEffect, useState } from "preact/hooks";
import { backoffMs, pause } from "@/core/backoff";
import { describe, hasCode } from "@/core/errors";
import { formatCode, t } from "@/core/i18n";
import { Form, TextField } from "@/ui/Form";
import { useFields, useTitle } from "@/ui/hooks";
import { Logo } from "@/ui/Icon";
import { Loading, Notice } from "@/ui/Notice";
import { Slot } from "@/ui/Slot";
import { Afterwards } from "./Farewell";
import { features } from "./registry";
import { digitsOf, join, type Seat, seatFor } from "./seat";

const AUTOMATIC_ATTEMPTS = 4;

interface Props {
  code: string;
  /** From the QR link. It lifts the limit on wrong codes, which a whole hall shares. */
  room: string | undefined;
  automatic: boolean;
  onJoined(code: string): void;
}

export function Join({ code, room, automatic, onJoined }: Props) {
  const [fields, change] = useFields({ code: formatCode(code), name: "", passcode: "" });
  const [waiting, setWaiting] = useState(automatic);
  const [locked, setLocked] = useState(false);
  const [problem, setProblem] = useState("");
  // Someone who comes back to a room that has ended is still offered what the farewell had.
  const [pastSeat, setPastSeat] = useState<Seat>();
  useTitle(t("Join"));

  async function submit() {
    const typed = digitsOf(fields.code);
    setProblem("");
    try {
      await join({
        code: typed,
        name: fields.name,
        passcode: fields.passcode || undefined,
        room: typed === code ? room : undefined,
      });
      onJoined(typed);
    } catch (error) {
      setPastSeat(hasCode(error, "room_ended") ? seatFor(typed).value : undefined);
      if (!hasCode(error, "passcode_required")) throw error;
      setLocked(true);
    }
  }

  async function joinUnasked(attempt: number) {
    try {
      await submit();
    } catch (error) {
      if (hasCode(error, "unreachable", "unavailable") && attempt < AUTOMATIC_ATTEMPTS) {
        await pause(backoffMs(attempt));
        return joinUnasked(attempt + 1);
      }
      setProblem(describe(error));
    }
    setWaiting(false);
  }

  // Before the first paint, which takes a slow phone as long as the request does.
  useLayoutEffect(() => {
    if (automatic) joinUnasked(1);
  }, []);

  return (
    <main class="centered">
      <Logo />
      {waiting ? (
        <div>
          <Loading />
        </div>
      ) : (
        <div class="card stack">
          <h1>{t("Join the room")}</h1>
          <Form large action={t("Join")} onSubmit={submit}>
            <TextField
              label={t("Room code")}
              class="code-input"
              inputMode="numeric"
              placeholder="0000 0000"
              required
              autofocus={!code}
              value={fields.code}
              onChange={(code) => change({ code })}
            />
            <TextField
              label={t("Your name (optional)")}
              autocomplete="nickname"
              value={fields.name}
              onChange={(name) => change({ name })}
            />
            {locked && (
              <TextField
                label={t("Passcode")}
                hint={t("This room has a passcode. Ask the presenter for it.")}
                autocapitalize="none"
                required
                autofocus
                value={fields.passcode}
                onChange={(passcode) => change({ passcode })}
              />
            )}
            {problem && <Notice tone="bad">{problem}</Notice>}
          </Form>
        </div>
      )}
      {pastSeat && <Afterwards key={pastSeat.token} seat={pastSeat} />}
      {!waiting && <Slot name="BelowJoin" of={features} />}
      <p class="muted small presenter-link">
        <a href="host">{t("Presenting? Open the dashboard")}</a>
      </p>
    </main>
  );
}
