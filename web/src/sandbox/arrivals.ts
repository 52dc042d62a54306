// Patterns that come to the page unasked: by the paste key, by a drop, or in its address.
import { openDialogs } from "../ui/dialog";
import { isTyping } from "../ui/focus";
import { replaceAddress } from "../ui/history";
import { pasteFromSystem } from "./clipboard";
import { showError } from "./notices";
import { isLink, open, openFiles, openLink, PASTED, supplyTable, wantsTable } from "./transfer";

const DROPPED = "the dropped text";

function openAddress() {
  const address = location.href;
  if (!isLink(address)) return;
  // Otherwise a reload would open it again, over the user's changes.
  replaceAddress(location.pathname);
  openLink(address).catch(showError);
}

function take(data: DataTransfer, name: string, takeText: (text: string) => Promise<void>): Promise<void> {
  if (data.files.length > 0) return openFiles([...data.files]);
  const text = data.getData("text/plain");
  return wantsTable() ? supplyTable(new Blob([text]), name) : takeText(text);
}

export function listenForPatterns() {
  document.addEventListener("paste", (event) => {
    if ((openDialogs.value > 0 && !wantsTable()) || isTyping(event.target) || !event.clipboardData) return;
    event.preventDefault();
    take(event.clipboardData, PASTED, pasteFromSystem).catch(showError);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (isTyping(event.target) || !event.dataTransfer) return;
    event.preventDefault();
    take(event.dataTransfer, DROPPED, (text) => open(new Blob([text]), DROPPED)).catch(showError);
  });
  addEventListener("hashchange", openAddress);
  openAddress();
}
