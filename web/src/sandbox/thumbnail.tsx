import type { Thumbnail } from "./messages.gen";

/** The smallest side shown, in cells, so that a block does not look larger than a gun. */
const LEAST_SIDE = 7;

export function PatternThumbnail({ of: { width, height, layers } }: { of: Thumbnail }) {
  const [across, down] = [Math.max(width, LEAST_SIDE), Math.max(height, LEAST_SIDE)];
  const viewBox = `${(width - across) / 2} ${(height - down) / 2} ${across} ${down}`;
  return (
    <svg class="thumbnail" viewBox={viewBox} aria-hidden="true">
      {layers.map(({ path, colour }) => (
        <path key={path} d={path} fill={colour} />
      ))}
    </svg>
  );
}
