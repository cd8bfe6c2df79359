import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "@/core/i18n";

/** Dark on white in either theme, since not every camera reads an inverted code. */
export function QrCode({ url }: { url: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(url, { ecc: "M", border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [url]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("QR code for {url}", { url })}>
      <rect width={size} height={size} rx="2" fill="#fff" />
      <path d={path} fill="#100f1c" shape-rendering="crispEdges" />
    </svg>
  );
}
