import { copyText } from "./clipboard";
import { toast, toastError } from "./toast";

const MARK = "#gift=";

/** The code is in the fragment, which a browser keeps out of servers' logs. */
export function giftLink(code: string): string {
  return `${location.origin}/lab${MARK}${code}`;
}

/** The code of the gift that this page's address holds, if it holds one. */
export function linkedGift(): string | undefined {
  return location.hash.startsWith(MARK) ? location.hash.slice(MARK.length) : undefined;
}

export function copyGift(name: string, code: Promise<string>) {
  copyText(code.then(giftLink)).then(() => toast(`Link copied. Whoever opens it gets a copy of ${name}.`), toastError);
}
