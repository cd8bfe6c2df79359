import { useState } from "preact/hooks";
import { Join } from "./Join";
import { Room } from "./Room";
import { digitsOf, seatFor } from "./seat";

/** The address holds the room's code, so that a reload returns to it. */
export function App() {
  const [link] = useState(() => new URLSearchParams(location.search));
  const [code, setCode] = useState(digitsOf(link.get("code") ?? ""));
  // Only the first arrival by link joins unasked: someone who has left or was removed stays out.
  const [arriving, setArriving] = useState(code !== "");
  const [lostToken, setLostToken] = useState<string>();
  const seat = code ? seatFor(code).value : undefined;
  const room = code === link.get("code") ? (link.get("room") ?? undefined) : undefined;

  function enter(joined: string) {
    if (joined !== code) history.replaceState(null, "", `?code=${encodeURIComponent(joined)}`);
    setCode(joined);
    setArriving(false);
    setLostToken(undefined);
  }

  if (seat && seat.token !== lostToken) {
    return (
      <Room
        key={seat.token}
        code={code}
        seat={seat}
        onSeated={() => setArriving(false)}
        onLost={() => setLostToken(seat.token)}
      />
    );
  }
  return <Join code={code} room={room} automatic={arriving} onJoined={enter} />;
}
