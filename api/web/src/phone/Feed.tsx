import { Eye, Hourglass, ShieldCheck } from "lucide";
import { useState } from "preact/hooks";
import { plural, t } from "@/core/i18n";
import { whyWithheld } from "@/features/activity/activity";
import { Status } from "@/features/activity/Status";
import { Button } from "@/ui/Button";
import { Badge, Empty, Notice } from "@/ui/Notice";
import { Rich } from "@/ui/rich/Rich";
import type { PhoneItem } from "./feature";
import { editName, useOwnName } from "./Header";

/** Of items given newest first: the newest and whatever else is open, and on request what went before. */
export function Feed({ items }: { items: PhoneItem[] }) {
  const [showEarlier, setShowEarlier] = useState(false);
  const current = items.filter(({ activity }, index) => index === 0 || activity.status === "open");
  const earlier = items.filter((item) => !current.includes(item));
  const card = (item: PhoneItem) => <Card key={item.activity.id} {...item} />;
  return (
    <>
      {current.map(card)}
      {current.length === 0 && (
        <Empty
          icon={Hourglass}
          title={t("You’re in")}
          text={t("Keep this page open. The next question will appear here by itself.")}
        />
      )}
      {earlier.length > 0 && (
        <Button variant="quiet" onClick={() => setShowEarlier(!showEarlier)}>
          {showEarlier
            ? t("Hide earlier questions")
            : plural(earlier.length, "Show {n} earlier question", "Show {n} earlier questions")}
        </Button>
      )}
      {showEarlier && earlier.map(card)}
    </>
  );
}

function Card({ activity, body }: PhoneItem) {
  const name = useOwnName();
  const withheld = whyWithheld(activity);
  return (
    <article class="card stack activity">
      <div class="row">
        <div class="grow">
          <Badge icon={activity.named ? Eye : ShieldCheck} tone={activity.named ? "warn" : undefined}>
            {activity.named ? t("Named") : t("Anonymous")}
          </Badge>
        </div>
        <Status activity={activity} />
      </div>
      <h2 dir="auto">
        <Rich text={activity.title} />
      </h2>
      {activity.named && activity.status === "open" && (
        <Notice icon={Eye}>
          {t("The presenter sees your name with your answer.")}{" "}
          {!name && (
            <button type="button" class="link" onClick={editName}>
              {t("Add your name")}
            </button>
          )}
        </Notice>
      )}
      {body}
      <p class="muted small">
        {!(withheld && activity.status === "open") &&
          plural(activity.voters, "{n} person has answered.", "{n} people have answered.")}{" "}
        {withheld}
      </p>
    </article>
  );
}
