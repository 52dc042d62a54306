import { mount } from "../ui/shell";
import { address } from "./address";
import { CampPage } from "./camp";
import { BenchPage } from "./expedition/bench";
import { Outside } from "./outside";
import { refreshCamp } from "./supplies";

function Wilds() {
  const { outing, expedition } = address.value;
  if (outing) return <Outside key={JSON.stringify(outing)} outing={outing} />;
  return expedition ? <BenchPage key={expedition} name={expedition} /> : <CampPage />;
}

const { outing } = address.value;
if (outing && "place" in outing) void refreshCamp(); // for the picture at the end of the trip
mount(<Wilds />);
