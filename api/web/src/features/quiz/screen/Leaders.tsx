import { Crown } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { formatCode, formatNumber, plural, t } from "@/core/i18n";
import { useJoinLink } from "@/core/link";
import { useSnapshot } from "@/core/live";
import { Icon } from "@/ui/Icon";
import type { Game, Place, Result } from "../game";
import { Standings } from "../Standings";
import { lookOf } from "../Tile";
import { nameOf, tollOf } from "../words";
import "./leaders.css";

const COUNT_UP_MS = 1200;
const CONFETTI = Array.from({ length: 60 }, () => ({ "--x": Math.random() * 98, "--y": Math.random() * 60 }));

/** Beside a result: who leads and, in survival, who is left. */
export function Leaders({ game, result }: { game: Game; result: Result }) {
  const { room } = useSnapshot();
  const link = useJoinLink();
  const survival = game.settings.mode === "survival";
  return (
    <aside class="leaders">
      <h2>{survival ? t("{n} of {players} still in", { n: game.alive, players: game.players }) : t("Leaderboard")}</h2>
      {survival && <p class="toll">{tollOf(result) ?? t("Nobody is out this time.")}</p>}
      <Standings places={game.leaderboard.slice(0, survival ? 7 : 8)} score={(place) => <Score place={place} />} />
      <p class="muted leaders-join">
        {link &&
          t("Join at {address} with {code}", {
            address: link.address,
            code: formatCode(room.code).replace(" ", "\u00a0"),
          })}
      </p>
    </aside>
  );
}

function Score({ place: { score, gained } }: { place: Place }) {
  const [done, setDone] = useState(matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : 0);
  useEffect(() => {
    const start = performance.now() - done * COUNT_UP_MS;
    let frame = requestAnimationFrame(function count() {
      const share = Math.min(1, (performance.now() - start) / COUNT_UP_MS);
      setDone(share);
      if (share < 1) frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return (
    <span class="score">
      {formatNumber(Math.round(score - gained * (1 - done) ** 3))}
      {gained > 0 && <small>+{formatNumber(gained)}</small>}
    </span>
  );
}

export function Podium({ game: { title, leaderboard } }: { game: Game }) {
  const rest = leaderboard.slice(3);
  return (
    <main class="finale">
      <div class="confetti" aria-hidden="true">
        {leaderboard.length > 0 &&
          CONFETTI.map((place, index) => <i key={index} style={{ ...lookOf(index), ...place }} />)}
      </div>
      <header>
        <p class="muted truncate" dir="auto">
          {title}
        </p>
        <h1>{leaderboard.length > 0 ? t("And the winners are…") : t("The game is over")}</h1>
      </header>
      <div class="finale-body">
        <ol class="podium">
          {leaderboard.slice(0, 3).map((place) => (
            <li key={place.participant} data-rank={place.rank}>
              {place.rank === 1 && <Icon of={Crown} />}
              <b class="podium-name" dir="auto">
                {nameOf(place)}
              </b>
              <div class="podium-step">
                <b>{formatNumber(place.rank)}</b>
                <span class="numeric">{plural(place.score, "{n} point", "{n} points")}</span>
              </div>
            </li>
          ))}
        </ol>
        {rest.length > 0 && <Standings places={rest} />}
      </div>
    </main>
  );
}
