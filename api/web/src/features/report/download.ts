import { ApiError, unreachable } from "@/core/errors";
import { session } from "@/host/session";

const KEEP_MS = 60_000;

/** A plain link cannot carry the token, so the file is fetched and then handed to the browser. */
export async function download(id: string, format: string): Promise<void> {
  const link = document.createElement("a");
  try {
    const response = await fetch(`api/v1/reports/${encodeURIComponent(id)}/export?format=${format}`, {
      headers: { Authorization: `Bearer ${session.value?.token}` },
    });
    if (!response.ok) throw new ApiError((await response.json()).error);
    link.download = response.headers.get("Content-Disposition")?.split("filename=")[1] ?? `${id}.${format}`;
    link.href = URL.createObjectURL(await response.blob());
  } catch (error) {
    throw error instanceof ApiError ? error : unreachable();
  }
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
