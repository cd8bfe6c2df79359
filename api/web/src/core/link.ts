import { useEffect, useState } from "preact/hooks";
import { useLive } from "./live";

/** Where phones join: `url` for the QR code, `address` to be typed. Only the server knows one that they can reach. */
export function useJoinLink(): { url: string; address: string } | undefined {
  const live = useLive();
  const online = live.status.value === "online";
  const [link, setLink] = useState<{ url: string; address: string }>();
  useEffect(() => {
    if (!online) return;
    live.submit("room.link", { room: live.room }).then(
      ({ url, base }) => setLink({ url, address: base.replace(/^https?:\/\/|\/$/g, "") }),
      () => setLink(undefined),
    );
  }, [live, online]);
  return link;
}
