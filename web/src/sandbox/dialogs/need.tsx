// What a file may need before it opens: a choice among its patterns, or its rule's table.

import { useSignal } from "@preact/signals";
import { FolderOpen } from "lucide-preact";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { chooseFile } from "../../ui/files";
import { Refusal } from "../../ui/form";
import { messageOf } from "../../ui/http";
import { touchScreen } from "../../ui/media";
import { inFull } from "../../ui/numbers";
import { need, supplyTable } from "../transfer";
import { useRefusal } from "./hooks";

const MOST_LISTED = 200;
const SEARCHED_FROM = 12;

const close = () => (need.value = null);

interface MembersProps {
  name: string;
  members: string[];
  choose: (member: string) => Promise<void>;
}

function MembersDialog({ name, members, choose }: MembersProps) {
  const search = useSignal("");
  const refusal = useRefusal();
  const found = members.filter((member) => member.toLowerCase().includes(search.value.trim().toLowerCase()));
  return (
    <Dialog title="Choose a pattern" onClose={close}>
      <p class="muted file-name">
        {name} holds {inFull(members.length)} patterns.
      </p>
      {members.length >= SEARCHED_FROM && (
        <input
          type="search"
          aria-label="Search the names"
          placeholder="Search"
          value={search}
          onInput={(event) => (search.value = event.currentTarget.value)}
        />
      )}
      <Refusal>{refusal.value}</Refusal>
      <div class="members">
        {found.slice(0, MOST_LISTED).map((member, index) => (
          <Button key={index} onClick={() => choose(member).catch((error) => (refusal.value = messageOf(error)))}>
            <span class="file-name">{member}</span>
          </Button>
        ))}
      </div>
      {found.length > MOST_LISTED && <p class="muted small">Search to find the other {found.length - MOST_LISTED}.</p>}
    </Dialog>
  );
}

function TableDialog({ name, table }: { name: string; table: string }) {
  const refusal = useRefusal();
  const choose = async () => {
    const file = await chooseFile();
    if (file) await supplyTable(file, file.name).catch((error) => (refusal.value = messageOf(error)));
  };
  const action = (
    <Button tone="primary" icon={FolderOpen} onClick={choose}>
      Choose the file
    </Button>
  );
  return (
    <Dialog title="A rule table is needed" onClose={close} actions={action}>
      <p class="file-name">
        To open {name}, Vivarium needs the file <strong>{table}.rule</strong>. It is usually posted with the pattern.
        {!touchScreen.value && " You can also drop it here, or paste its text."}
      </p>
      <p class="muted small">
        Whoever runs Vivarium can keep it for good, in the rules folder of the data directory or in one named by{" "}
        <code>--rules</code>.
      </p>
      <Refusal>{refusal.value}</Refusal>
    </Dialog>
  );
}

export function NeedDialog() {
  const needed = need.value;
  if (!needed) return null;
  return "members" in needed ? <MembersDialog {...needed} /> : <TableDialog {...needed} />;
}
