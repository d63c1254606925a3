/** The largest file that the editor opens. */
export const MAX_FILE_BYTES = 2_000_000;

export async function toBase64(blob: Blob): Promise<string> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Downloads the text as a file named after its project. */
export function download(text: string): void {
  const name = /^\s*project\s+([\p{L}\p{N}_]+)/imu.exec(text)?.[1] ?? "model";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  link.download = `${name}.np`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
