import { Copy } from "lucide-preact";
import { IconButton } from "./button";
import { copyText } from "./clipboard";
import { Field } from "./form";
import { toast, toastError } from "./toast";

export async function copyLink(link: string) {
  await copyText(link);
  toast("Link copied.");
}

export function LinkField({ label, link }: { label: string; link: string }) {
  return (
    <div class="field-row">
      <Field label={label}>
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </Field>
      <IconButton icon={Copy} label="Copy" onClick={() => copyLink(link).catch(toastError)} />
    </div>
  );
}
