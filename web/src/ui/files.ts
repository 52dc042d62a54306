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
const COPY_REFUSED = "The browser would not let the page copy.";

export function saveFile(name: string, content: Blob) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
}

/** Safari lets a page copy only during a click or key press, so text that is yet to come is given as a promise. */
export async function copyText(text: string | Promise<string>) {
  if (!navigator.clipboard || !window.ClipboardItem) return copyByCommand(await text);
  const content = Promise.resolve(text).then((ready) => new Blob([ready], { type: "text/plain" }));
  const [made, written] = await Promise.allSettled([
    content,
    navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]),
  ]);
  if (made.status === "rejected") throw made.reason;
  if (written.status === "rejected") throw new Error(COPY_REFUSED);
}

/** A classroom server on plain HTTP has no Clipboard API. */
function copyByCommand(text: string) {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("copy", fill, { capture: true });
  const copied = document.execCommand("copy");
  window.removeEventListener("copy", fill, { capture: true });
  if (!copied) throw new Error(COPY_REFUSED);
}
