import { Trophy } from "lucide";
import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { isOwner } from "@/host/access";
import { Empty } from "@/ui/Notice";
import { Console } from "./Console";
import { Setup } from "./Setup";
import "./host.css";

/** The address may name the set to offer first. */
export function QuizTab({ rest: [set] }: { rest: string[] }) {
  const live = useLive();
  const { quiz } = useSnapshot();
  if (quiz) return <Console key={quiz.id} game={quiz} />;
  if (isOwner(live)) return <Setup offered={set} />;
  return (
    <div class="card">
      <Empty
        icon={Trophy}
        title={t("No game is open")}
        text={t("Once the room’s owner has set one up, you can run it here.")}
      />
    </div>
  );
}
