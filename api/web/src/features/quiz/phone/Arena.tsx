import { useComputed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { letterOf, t } from "@/core/i18n";
import { classes } from "@/ui/classes";
import { Notice } from "@/ui/Notice";
import { type Dot, moves } from "../arena/crowd";
import { Dots, type Zone, zoneStyle } from "../arena/Dots";
import { FLOOR_SIZE } from "../arena/paint";
import type { Walker } from "../arena/walker";
import type { Game, Own } from "../game";
import { isWordy, lookOf, Mark, Option } from "../Tile";

const ENTRANCE: Dot = { x: 500, y: 900 };
const TREMBLE_PX = 12;

export function Arena({ game, own, walker }: { game: Game; own?: Own; walker: Walker }) {
  const { question, paused } = game;
  const { zones = [], options = [] } = game.prompt ?? {};
  // As text, so that other people's moves do not draw this component again.
  useComputed(() => moves.value && JSON.stringify(walker.spot)).value;
  const { spot } = walker;
  const tapped = useRef<PointerEvent>(undefined);
  const standing = zones.findIndex((zone) => spot && holds(zone, spot));
  const listed = options.length > 4 || isWordy(options);

  // In the lobby everyone walks in by themselves, so that the wall shows who has come.
  useEffect(() => {
    const anywhere = () => 100 + Math.floor(Math.random() * 750);
    walker.problem.value = "";
    if (game.phase === "lobby" && !spot) walker.go({ question, x: anywhere(), y: anywhere() });
  }, []);

  function follow(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (event.buttons !== 1 || paused) return;
    if (event.type === "pointerdown") {
      // A dot on a sign would be hidden by it, so the server picks a place in that zone.
      const sign = (event.target as Element).closest<HTMLElement>("[data-option]");
      tapped.current = sign ? event : undefined;
      if (sign) return void choose(Number(sign.dataset.option));
    }
    const tap = tapped.current;
    if (tap && Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY) < TREMBLE_PX) return;
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const onFloor = (share: number) => Math.max(0, Math.min(FLOOR_SIZE - 1, Math.floor(share * FLOOR_SIZE)));
    walker.go({ question, x: onFloor((event.clientX - left) / width), y: onFloor((event.clientY - top) / height) });
  }

  const tile = (index: number) => ({
    class: classes("answer", own?.removed?.includes(index) && "faded"),
    "aria-pressed": index === standing,
  });
  const choose = (choice: number) => paused || walker.go({ question, choice });

  return (
    <>
      <div class="floor grow" onPointerDown={follow} onPointerMove={follow}>
        {zones.map((zone, index) => (
          // A pointer has moved the player already; a click without one comes from the keyboard.
          <button
            key={index}
            type="button"
            {...tile(index)}
            {...(listed && { "aria-hidden": true, tabIndex: -1 })}
            style={zoneStyle(zone, index)}
            onClick={({ detail }) => detail === 0 && choose(index)}
          >
            <span class="row sign" data-option={index}>
              {listed ? <Mark index={index} /> : <Option index={index} text={options[index] ?? ""} />}
            </span>
          </button>
        ))}
        {zones.length === 0 && <p class="small">{t("Drag or tap to walk around")}</p>}
        <Dots self={{ ...(walker.heading.value ?? spot ?? ENTRANCE), slot: walker.ownSlot, label: t("You") }} />
      </div>
      {listed && (
        <div class="answers">
          {options.map((text, index) => (
            <button key={index} type="button" {...tile(index)} style={lookOf(index)} onClick={() => choose(index)}>
              <Option index={index} text={text} />
            </button>
          ))}
        </div>
      )}
      {(zones.length > 0 ? !own?.out : walker.problem.value) && (
        <div class="play-foot" role="status">
          <Whereabouts walker={walker} standing={standing} />
        </div>
      )}
    </>
  );
}

function holds({ x, y, width, height }: Zone, dot: Dot): boolean {
  return dot.x >= x && dot.x < x + width && dot.y >= y && dot.y < y + height;
}

/** Names only a place that the server has acknowledged. */
function Whereabouts({ walker, standing }: { walker: Walker; standing: number }) {
  if (walker.problem.value) {
    return <Notice tone="bad">{t("Not saved. {reason}", { reason: walker.problem.value })}</Notice>;
  }
  if (walker.progress.value === "retrying") {
    return (
      <Notice tone="warn" busy>
        {t("Still sending. Keep this page open.")}
      </Notice>
    );
  }
  if (standing < 0) return <Notice>{t("Tap an answer, or drag yourself to it")}</Notice>;
  return <Notice tone="good">{t("You stand on {letter}. You can still move.", { letter: letterOf(standing) })}</Notice>;
}
