/**
 * Keeps a canvas at one pixel for each of the screen's own, and calls back after every change.
 * CSS must give the canvas its size. Returns a function that stops watching.
 */
export function fitCanvas(canvas: HTMLCanvasElement, resized: () => void): () => void {
  const observer = new ResizeObserver(([entry]) => {
    if (!entry) return;
    canvas.width = Math.max(1, Math.round(entry.contentRect.width * devicePixelRatio));
    canvas.height = Math.max(1, Math.round(entry.contentRect.height * devicePixelRatio));
    resized();
  });
  try {
    // This also fires when the window moves to a screen of another density.
    observer.observe(canvas, { box: "device-pixel-content-box" });
  } catch {
    observer.observe(canvas);
  }
  return () => observer.disconnect();
}

/** Returns a function that asks for a draw; many requests merge into one animation frame. */
export function oncePerFrame(draw: (now: number) => void): () => void {
  let requested = false;
  return () => {
    if (requested) return;
    requested = true;
    requestAnimationFrame((now) => {
      requested = false;
      draw(now);
    });
  };
}

/** Reads a design token, such as "--life", for drawing on a canvas. */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}
