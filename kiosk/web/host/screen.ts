// The size of the picture, from the size of the page.

export interface Screen {
  /** In the canvas's pixels. */
  width: number;
  height: number;
  insets: [top: number, right: number, bottom: number, left: number];
  /** Pixels to a CSS pixel, and the same as the layout is to take it. */
  ratio: number;
  layoutRatio: number;
}

/** A third pixel to the point cannot be seen at arm's length, and more than doubles the work of a frame. */
const sharpest = 2;
/** The least that the layout serves. A smaller page shows that layout shrunk. */
const [shortest, longest] = [360, 600];

export function measureScreen(stage: HTMLElement): Screen {
  const [across, down] = [Math.max(stage.clientWidth, 1), Math.max(stage.clientHeight, 1)];
  const shrunk = Math.min(1, Math.min(across, down) / shortest, Math.max(across, down) / longest);
  const width = Math.round(across * Math.min(devicePixelRatio, sharpest));
  const ratio = width / across;
  // The style sheet gives the stage the device's safe margins as padding.
  const style = getComputedStyle(stage);
  const inset = (length: string) => (parseFloat(length) || 0) * ratio;
  return {
    width,
    height: Math.round(down * ratio),
    insets: [inset(style.paddingTop), inset(style.paddingRight), inset(style.paddingBottom), inset(style.paddingLeft)],
    ratio,
    layoutRatio: ratio * shrunk,
  };
}

export function watchScreen(stage: HTMLElement, first: Screen, onChange: (screen: Screen) => void): void {
  let last = JSON.stringify(first);
  const look = () => {
    const screen = measureScreen(stage);
    if (JSON.stringify(screen) === last) return;
    last = JSON.stringify(screen);
    onChange(screen);
  };
  new ResizeObserver(look).observe(stage);
  addEventListener("resize", look);
}
