import { Check, ListChecks, X } from "lucide";
import { useState } from "preact/hooks";
import { call } from "@/core/api";
import { plural, t } from "@/core/i18n";
import type { Output } from "@/core/types";
import type { Seat } from "@/phone/seat";
import { Button } from "@/ui/Button";
import { Badge } from "@/ui/Notice";
import { Rich } from "@/ui/rich/Rich";

type Own = Output<"report.own">;

/** Fetched on a tap, so that the end of a run does not make a whole hall ask at once. */
export function OwnSummary({ seat }: { seat: Seat }) {
  const [own, setOwn] = useState<Own>();
  const answered = own?.items.filter((item) => item.answered).length ?? 0;
  return (
    <div class="card stack" aria-live="polite">
      {own ? (
        <>
          <h2>{t("You took part in {n} of {all}", { n: answered, all: own.items.length })}</h2>
          {own.points && <p>{plural(own.points, "{n} point", "{n} points")}</p>}
          {own.items.map((item, i) => (
            <OwnItem key={i} item={item} />
          ))}
          {own.questions.length > 0 && <h3>{t("You asked")}</h3>}
          {own.questions.map((text, i) => (
            <p key={i} class="prose" dir="auto">
              {text}
            </p>
          ))}
        </>
      ) : (
        <Button icon={ListChecks} onClick={async () => setOwn(await call("report.own", { token: seat.token }))}>
          {t("See your answers")}
        </Button>
      )}
    </div>
  );
}

function OwnItem({ item: { title, answered, text, standing, players = 0, rounds } }: { item: Own["items"][number] }) {
  const said = answered ? (text ?? t("Answered anonymously")) : t("Not answered");
  return (
    <section class="stack tight">
      <h3 class="prose" dir="auto">
        <Rich text={title} />
      </h3>
      <p class="prose muted" dir="auto">
        {standing
          ? plural(standing.score, "Place {rank} of {players}, {n} point", "Place {rank} of {players}, {n} points", {
              rank: standing.rank,
              players,
            })
          : said}
      </p>
      {rounds?.map((round, i) => (
        <div key={i} class="row">
          <div class="grow prose">
            <p class="muted small" dir="auto">
              <Rich text={round.title} />
            </p>
            <p dir="auto">{round.text}</p>
          </div>
          {round.void ? (
            <Badge>{t("Void")}</Badge>
          ) : (
            <Badge tone={round.right ? "good" : "bad"} icon={round.right ? Check : X}>
              {round.right ? t("Right") : t("Wrong")}
            </Badge>
          )}
        </div>
      ))}
    </section>
  );
}
