import { ApiError, unreachable } from "@/core/errors";
import { saveFile } from "@/host/saveFile";
import { session } from "@/host/session";

/** A plain link cannot carry the token, so the file is fetched and then handed to the browser. */
export async function download(id: string, format: string): Promise<void> {
  try {
    const response = await fetch(`api/v1/reports/${encodeURIComponent(id)}/export?format=${format}`, {
      headers: { Authorization: `Bearer ${session.value?.token}` },
    });
    if (!response.ok) throw new ApiError((await response.json()).error);
    const name = response.headers.get("Content-Disposition")?.split("filename=")[1] ?? `${id}.${format}`;
    saveFile(name, await response.blob());
  } catch (error) {
    throw error instanceof ApiError ? error : unreachable();
  }
}
