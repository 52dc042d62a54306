import { media } from "../ui/media";

/** Whether the board has a projector's width. Without it, the pupils come before the controls. */
export const wide = media("(min-width: 1000px)");
