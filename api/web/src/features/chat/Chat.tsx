import { ArrowDown, MessagesSquare } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { plural, t } from "@/core/i18n";
import { useSnapshot } from "@/core/live";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { Empty, Loading } from "@/ui/Notice";
import { SteadyRow } from "@/ui/SteadyRow";
import { Composer } from "./Composer";
import { type Log, type Message, useLog } from "./log";
import { Said } from "./Said";
import "./chat.css";

const ROWS_AT_A_TIME = 100;
const NEAR_END_PX = 24;

interface Props {
  /** A moderator's buttons for a message. With them, the list stands still under the pointer. */
  tools?(message: Message, log: Log): ComponentChildren;
}

export function Chat({ tools }: Props) {
  const log = useLog();
  const ownId = useSnapshot().you.room?.id;
  const box = useRef<HTMLDivElement>(null);
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  const [scrolledUp, setScrolledUp] = useState(false);
  const [aiming, setAiming] = useState(false);

  // While someone reads back or aims at a button, the rows stay those that were there.
  const all = log.messages.value ?? [];
  const standing = all.filter(({ deleted }) => !deleted);
  const laidOut = useRef<Message[]>([]);
  const held = (scrolledUp || aiming) && laidOut.current.length > 0;
  if (!held) laidOut.current = standing.slice(-rows);
  const current = new Map(all.map((message) => [message.id, message]));
  const shown = laidOut.current.map((message) => current.get(message.id) ?? message);
  const [first, last] = [shown[0]?.seq ?? 0, shown[shown.length - 1]?.seq ?? 0];
  const waiting = standing.filter(({ seq }) => seq > last).length;

  /** How far from the end to stay when rows are added above. */
  const fromEnd = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    const distance = held ? fromEnd.current : 0;
    if (box.current && distance !== undefined) box.current.scrollTop = box.current.scrollHeight - distance;
    fromEnd.current = undefined;
  }, [held, first, last, shown.length]);

  async function showEarlier() {
    if (!standing.some(({ seq }) => seq < first)) await log.readEarlier();
    const earlier = (log.messages.peek() ?? []).filter(({ seq, deleted }) => seq < first && !deleted);
    laidOut.current = [...earlier.slice(-ROWS_AT_A_TIME), ...laidOut.current];
    if (box.current) fromEnd.current = box.current.scrollHeight - box.current.scrollTop;
    setRows(rows + ROWS_AT_A_TIME);
  }

  function follow() {
    setScrolledUp(false);
    setAiming(false);
  }

  return (
    <div class="chat">
      <div
        ref={box}
        class="chat-log"
        role="log"
        aria-label={t("Messages")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: box }) =>
          setScrolledUp(box.scrollHeight - box.scrollTop - box.clientHeight > NEAR_END_PX)
        }
        onPointerMove={() => setAiming(Boolean(tools))}
        onPointerDown={() => setAiming(Boolean(tools))}
        onPointerLeave={() => setAiming(false)}
      >
        {!log.messages.value && <Loading />}
        {log.messages.value && shown.length === 0 && (
          <Empty
            icon={MessagesSquare}
            title={t("No messages yet")}
            text={t("Everyone in the room can read what is written here.")}
          />
        )}
        {(log.hasEarlier.value || standing.some(({ seq }) => seq < first)) && (
          <Button variant="quiet" onClick={showEarlier}>
            {t("Earlier messages")}
          </Button>
        )}
        <ul class="stack tight">
          {shown.map((message) => (
            <SteadyRow
              key={message.id}
              class={classes("message", message.participant === ownId && "own")}
              gone={message.deleted ? t("Deleted by a moderator") : undefined}
            >
              <Said message={message} />
              {tools?.(message, log)}
            </SteadyRow>
          ))}
        </ul>
      </div>
      <div class="chat-news">
        {waiting > 0 && (
          <Button variant="primary" icon={ArrowDown} onClick={follow}>
            {plural(waiting, "{n} new message", "{n} new messages")}
          </Button>
        )}
      </div>
      <Composer onSent={follow} />
    </div>
  );
}
