import { signal, useSignal } from "@preact/signals";

/** The creature that is being dragged, or 0. */
export const dragged = signal(0);

/** Props for a card that can be dragged. */
export function draggable(creature: number) {
  return {
    draggable: true,
    onDragStart(event: DragEvent) {
      event.dataTransfer?.setData("application/x-vivarium-creature", String(creature)); // some browsers drag nothing without data
      dragged.value = creature;
    },
    onDragEnd() {
      dragged.value = 0;
    },
  };
}

/** Props for a place where a creature can be dropped. */
export function useDropTarget(receive: (creature: number) => void) {
  const over = useSignal(false);
  const dragging = dragged.value !== 0;
  return {
    "data-drop": dragging ? (over.value ? "over" : "open") : undefined,
    onDragOver(event: DragEvent) {
      if (!dragged.value) return;
      event.preventDefault();
      over.value = true;
    },
    onDragLeave() {
      over.value = false;
    },
    onDrop(event: DragEvent) {
      const creature = dragged.value;
      if (!creature) return;
      event.preventDefault();
      over.value = false;
      dragged.value = 0; // a card that moves to another pen never hears its own dragend
      receive(creature);
    },
  };
}
