import type { Live } from "@/core/live";
import { stored } from "@/core/storage";
import { hrefOf } from "./router";
import { session } from "./session";

/** The token of a co-host's or moderator's link. It holds for this tab only, so that an owner can try a link out. */
export function grantFor(room: string) {
  return stored<string>(`grant.${room}`, "sessionStorage");
}

/** Follows a link of the form #/team/<token>, and takes the token out of an address bar that may be on a wall. */
export function acceptGrant(token: string): void {
  const room = token.split(".")[1] || "unknown";
  grantFor(room).set(token);
  location.replace(hrefOf("rooms", room));
}

/** False for co-hosts and moderators, who have no account: `api` and the account's pages are closed to them. */
export function isOwner(live: Live): boolean {
  return live.token === session.value?.token;
}
