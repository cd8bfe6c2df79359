import { formatNumber, t } from "@/core/i18n";
import { Fit } from "@/screen/Fit";
import { classes } from "@/ui/classes";
import { Dots, zoneStyle } from "../arena/Dots";
import { Tick } from "../Distribution";
import type { Prompt, Result } from "../game";
import { Option } from "../Tile";

/** The arena from above. Without a prompt it is the lobby's open floor. */
export function Floor({ prompt, result }: { prompt?: Prompt; result?: Result }) {
  const { zones = [], options = [] } = prompt ?? {};
  return (
    <div class="floor">
      {zones.map((zone, index) => {
        const right = result?.correct?.includes(index);
        return (
          <div key={index} class={classes("answer", result && !right && "faded")} style={zoneStyle(zone, index)}>
            <Fit content={`${Boolean(result)}`}>
              <span class="row sign">
                <Option index={index} text={options[index] ?? ""} />
                {right && <Tick />}
                {result && <b class="numeric zone-count">{formatNumber(result.stats.counts?.[index] ?? 0)}</b>}
              </span>
            </Fit>
          </div>
        );
      })}
      {!result && (
        <p class="muted">
          {prompt ? t("Where you stand at the end is your answer") : t("Drag on your phone to walk around")}
        </p>
      )}
      <Dots />
    </div>
  );
}
