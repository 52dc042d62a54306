import { useRef } from "preact/hooks";

const PAUSE_MS = 600;

/**
 * For a dialog that opens in the midst of play, when the player is still tapping. Pass each
 * press that might be meant for the game to the result, which says whether they have paused since.
 */
export function useCalm(): () => boolean {
  const lastPress = useRef(performance.now());
  const calm = useRef(false);
  return () => {
    calm.current ||= performance.now() - lastPress.current > PAUSE_MS;
    lastPress.current = performance.now();
    return calm.current;
  };
}
