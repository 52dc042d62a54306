import "./layout.css";
import { computed } from "@preact/signals";
import { media } from "../ui/media";

/** Whether there is room for panels beside the board. */
export const wide = media("(min-width: 1140px) and (min-height: 600px)");

export const layoutClass = computed(() => (wide.value ? "survival survival-wide" : "survival survival-compact"));
