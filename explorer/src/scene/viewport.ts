// Panning and zooming: drag or scroll to pan, pinch or hold Ctrl to zoom.
import { READABLE_SCALE } from "./layout";
import type { Point, Rectangle, Size } from "./scene";

const MARGIN = 28;
const DRAG_THRESHOLD = 4;
const SCALES = { least: 0.03, legible: 0.6, roomy: 1.2, most: 4 };

function scaleToFit(size: Size, room: Size): number {
  return Math.min(room.width / size.width, room.height / size.height);
}

function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** Where content starts along one axis: centred if it fits, else with `wanted` as central as its ends allow. */
function align(length: number, room: number, wanted: number): number {
  return MARGIN + (length <= room ? (room - length) / 2 : clamp(room / 2 - wanted, room - length, 0));
}

/** The least move that brings a stretch into the room, or failing that its start. */
function nudge(start: number, length: number, room: number): number {
  return Math.max(Math.min(0, MARGIN + room - start - length), MARGIN - start);
}

export class Viewport {
  private x = 0;
  private y = 0;
  private scale = 1;

  constructor(
    private readonly frame: SVGSVGElement,
    private readonly content: SVGGElement,
  ) {
    frame.addEventListener("wheel", (event) => this.onWheel(event), { passive: false });
    frame.addEventListener("pointerdown", (event) => this.onPress(event));
    frame.addEventListener("dragstart", (event) => event.preventDefault());
  }

  /** The space for a picture. */
  get room(): Size {
    const { width, height } = this.frame.getBoundingClientRect();
    return { width: Math.max(width - 2 * MARGIN, 100), height: Math.max(height - 2 * MARGIN, 100) };
  }

  fit(size: Size): void {
    this.show(size, SCALES.least, { x: 0, y: 0 });
  }

  /** Fits the picture if it stays legible, and otherwise shows the part around `centre`. */
  open(size: Size, centre: Point): void {
    const fits = scaleToFit(size, this.room) >= SCALES.legible;
    this.show(size, fits ? SCALES.legible : READABLE_SCALE, centre);
  }

  zoom(factor: number, around?: Point): void {
    const { x, y } = around ?? { x: MARGIN + this.room.width / 2, y: MARGIN + this.room.height / 2 };
    const ratio = clamp(this.scale * factor, SCALES.least, SCALES.most) / this.scale;
    this.set(x - (x - this.x) * ratio, y - (y - this.y) * ratio, this.scale * ratio);
  }

  /** Keeps in its place on the screen what has moved in the picture. */
  follow(before: Point, after: Point): void {
    this.pan((before.x - after.x) * this.scale, (before.y - after.y) * this.scale);
  }

  reveal({ x, y, width, height }: Rectangle): void {
    const { scale, room } = this;
    const before = this.content.style.transform;
    this.pan(
      nudge(this.x + x * scale, width * scale, room.width),
      nudge(this.y + y * scale, height * scale, room.height),
    );
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.content.animate({ transform: [before, this.content.style.transform] }, { duration: 220, easing: "ease-out" });
  }

  private show(size: Size, leastScale: number, centre: Point): void {
    const { room } = this;
    const scale = clamp(scaleToFit(size, room), leastScale, SCALES.roomy);
    const x = align(size.width * scale, room.width, centre.x * scale);
    this.set(x, align(size.height * scale, room.height, centre.y * scale), scale);
  }

  private pan(right: number, down: number): void {
    this.set(this.x + right, this.y + down, this.scale);
  }

  private set(x: number, y: number, scale: number): void {
    Object.assign(this, { x, y, scale });
    this.content.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    if (!event.ctrlKey && !event.metaKey) return this.pan(-event.deltaX, -event.deltaY);
    const { left, top } = this.frame.getBoundingClientRect();
    this.zoom(Math.exp(-clamp(event.deltaY, -25, 25) / 100), { x: event.clientX - left, y: event.clientY - top });
  }

  /** Capturing the pointer only once it has moved lets a click reach its link, and keeps a drag from being one. */
  private onPress(press: PointerEvent): void {
    if (press.button !== 0) return;
    const start = { x: this.x, y: this.y };
    const dragging = new AbortController();
    const onMove = ({ clientX, clientY }: PointerEvent): void => {
      const [right, down] = [clientX - press.clientX, clientY - press.clientY];
      if (Math.hypot(right, down) > DRAG_THRESHOLD) this.frame.setPointerCapture(press.pointerId);
      if (this.frame.hasPointerCapture(press.pointerId)) this.set(start.x + right, start.y + down, this.scale);
    };
    addEventListener("pointermove", onMove, { signal: dragging.signal });
    for (const end of ["pointerup", "pointercancel"])
      addEventListener(end, () => dragging.abort(), { signal: dragging.signal });
  }
}
