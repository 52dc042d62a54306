/** Asks for one file. Resolves to null if the user thinks better of it. */
export function chooseFile(accept = ""): Promise<File | null> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept });
    input.addEventListener("change", () => resolve(input.files?.[0] ?? null));
    input.addEventListener("cancel", () => resolve(null));
    input.click();
  });
}

const DOWNLOAD_KEPT_MS = 60_000;

export function saveFile(name: string, content: Blob) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
}

export async function copyText(text: string) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // A classroom server on plain HTTP has no Clipboard API.
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("copy", fill, { capture: true });
  const copied = document.execCommand("copy");
  window.removeEventListener("copy", fill, { capture: true });
  if (!copied) throw new Error("The browser would not let the page copy.");
}
