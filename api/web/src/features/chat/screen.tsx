import { MessagesSquare } from "lucide";
import { plural, t } from "@/core/i18n";
import { useSnapshot } from "@/core/live";
import type { ScreenFeature } from "@/screen/feature";
import { Board } from "@/screen/Stage";
import { Empty } from "@/ui/Notice";
import { stageOf, useLog } from "./log";
import { Said } from "./Said";
import "./screen.css";

const ROWS = 7;

export const chat: ScreenFeature = {
  takeover: ({ room }) => room.features.chat && room.stage === stageOf(room.id) && <Wall />,
};

function Wall() {
  const { online } = useSnapshot().room;
  const latest = useLog()
    .messages.value?.filter(({ deleted }) => !deleted)
    .slice(-ROWS);
  return (
    <Board title={t("Chat")} count={online} unit={plural(online, "person here", "people here")}>
      {latest?.length === 0 ? (
        <Empty icon={MessagesSquare} title={t("Say hello")} text={t("Join on your phone and open the Chat tab.")} />
      ) : (
        <ul class="chat-wall">
          {latest?.map((message) => (
            <li key={message.id}>
              <Said message={message} />
            </li>
          ))}
        </ul>
      )}
    </Board>
  );
}
