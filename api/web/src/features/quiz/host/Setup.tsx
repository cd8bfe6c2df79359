import { useEffect, useState } from "preact/hooks";
import { plural, t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { stored } from "@/core/storage";
import type { Input } from "@/core/types";
import { useSetSearch } from "@/features/library/SetSearch";
import type { SetSummary } from "@/features/library/set";
import { hrefOf } from "@/host/router";
import { api } from "@/host/session";
import { Checkbox, Form, Select, TextField } from "@/ui/Form";
import { useFields } from "@/ui/hooks";
import { More } from "@/ui/pages";
import { toastError } from "@/ui/toast";
import { modeName } from "../words";
import { Listing } from "./Listing";

type Request = Required<Input<"quiz.create">>;

const USUAL = {
  mode: "ranking" as Request["mode"],
  scoring: "speed" as Request["scoring"],
  lives: "1",
  leadSeconds: "4",
  resultSeconds: "8",
  streaks: false,
  powerUps: false,
  arena: false,
  shuffleOptions: false,
  manual: false,
};

export function Setup({ offered }: { offered: string | undefined }) {
  const live = useLive();
  const { status } = useSnapshot().room;
  const lastRules = stored<Partial<typeof USUAL>>("quiz.rules");
  const [rules, change] = useFields({ ...USUAL, ...lastRules.value });
  const [count, setCount] = useState("");
  const [picked, pick] = useState<SetSummary>();
  const { sets, fields } = useSetSearch();
  const set = picked ?? (offered ? undefined : sets.items[0]);
  const listed = set && !sets.items.some(({ id }) => id === set.id) ? [set, ...sets.items] : sets.items;

  useEffect(() => {
    if (offered) api("quizSet.get", { id: offered }).then(pick, toastError);
  }, [offered]);

  async function create() {
    if (!set) return;
    if (status !== "live") await live.call("room.start", { room: live.room });
    await live.call("quiz.create", {
      ...rules,
      room: live.room,
      quizSet: set.id,
      count: Number(count),
      lives: rules.mode === "survival" ? Number(rules.lives) : undefined,
      leadSeconds: Number(rules.leadSeconds),
      resultSeconds: Number(rules.resultSeconds),
    });
    lastRules.set(rules);
  }

  const toggle = (
    name: "streaks" | "powerUps" | "arena" | "shuffleOptions" | "manual",
    label: string,
    hint: string,
  ) => <Checkbox label={label} hint={hint} value={rules[name]} onChange={(on) => change({ [name]: on })} />;
  const amount = (name: "lives" | "leadSeconds" | "resultSeconds", label: string, min: number) => (
    <TextField
      label={label}
      type="number"
      min={min}
      required
      value={rules[name]}
      onChange={(n) => change({ [name]: n })}
    />
  );
  const modes = {
    ranking: t("Everyone plays every question. The most points win."),
    survival: t("A wrong answer costs a life. The last one in wins."),
  };

  return (
    <div class="quiz-setup">
      <section class="card stack">
        <div class="row">
          <h2 class="grow">{t("Questions")}</h2>
          <a href={hrefOf("library")}>{t("Write or import a set")}</a>
        </div>
        {fields}
        <fieldset class="stack tight set-choices" aria-label={t("Quiz set")}>
          {listed.map((entry) => (
            <Pick
              key={entry.id}
              group="set"
              title={entry.title}
              text={[plural(entry.questionCount, "{n} question", "{n} questions"), ...entry.categories].join(" · ")}
              checked={entry.id === set?.id}
              onPick={() => pick(entry)}
            />
          ))}
          <More pages={sets} />
        </fieldset>
        <TextField
          label={t("Questions at random")}
          hint={t("Leave it empty to ask them all, in order.")}
          placeholder={t("All")}
          type="number"
          min={1}
          max={set?.questionCount}
          value={count}
          onChange={setCount}
        />
      </section>
      <section class="card stack">
        <h2>{t("Rules")}</h2>
        <Form action={t("Open the lobby")} disabled={!set} onSubmit={create}>
          <fieldset class="columns" aria-label={t("Mode")}>
            {(["ranking", "survival"] as const).map((mode) => (
              <Pick
                key={mode}
                group="mode"
                title={modeName(mode)}
                text={modes[mode]}
                checked={mode === rules.mode}
                onPick={() => change({ mode })}
              />
            ))}
          </fieldset>
          <div class="rule-fields">
            <Select
              label={t("Scoring")}
              value={rules.scoring}
              options={[
                ["speed", t("By speed")],
                ["accuracy", t("By accuracy")],
                ["pot", t("Shared pot")],
              ]}
              onChange={(scoring) => change({ scoring })}
            />
            {rules.mode === "survival" && amount("lives", t("Lives"), 1)}
            {amount("leadSeconds", t("Lead-in seconds"), 0)}
            {!rules.manual && amount("resultSeconds", t("Result seconds"), 0)}
          </div>
          <div class="columns">
            {toggle("arena", t("Arena"), t("Up to 1,000 players walk to their answers."))}
            {toggle("powerUps", t("Power-ups"), t("Three right in a row earn one."))}
            {toggle("streaks", t("Streak bonuses"), t("Up to 500 more for a run of right answers."))}
            {toggle("shuffleOptions", t("Shuffle options"), t("In a new order for this game."))}
            {toggle("manual", t("Advance by hand"), t("Each result stays until you move on."))}
            <Listing />
          </div>
        </Form>
      </section>
    </div>
  );
}

function Pick(props: { group: string; title: string; text: string; checked: boolean; onPick(): void }) {
  return (
    <label class="check pick">
      <input type="radio" name={props.group} checked={props.checked} onChange={props.onPick} />
      <span class="grow">
        <b dir="auto">{props.title}</b>
        <small class="muted">{props.text}</small>
      </span>
    </label>
  );
}
