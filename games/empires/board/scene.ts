import type { EmpiresView, PlanetView } from '../schemas.ts';
import type { Point } from '../space.ts';
import { clamp, type Size } from './camera.ts';
import type { Selection } from './selection.ts';

/** What the map shows. */
export interface Scene {
  readonly view: EmpiresView;
  readonly seat: number | null;
  readonly names: readonly string[];
  readonly selection: Selection | null;
  /** The planet that the keyboard is on. */
  readonly cursor: number | null;
  /** The planet that the guide points at. */
  readonly beacon: number | null;
}

/** A canvas, and where the world falls on it. */
export interface Sheet extends Size {
  readonly pen: CanvasRenderingContext2D;
  readonly scale: number;
  pixelOf(place: Point): Point;
}

/** The scales from which the map has room for numbers, and for names. */
export const detail = { numbers: 0.34, names: 0.62 };

/** In pixels. Planets shrink more slowly than the space between them, so that they stay visible from afar. */
export function radiusOf({ size }: PlanetView, scale: number): number {
  return clamp((7 + 1.5 * size) * scale ** 0.85, 2, 38);
}

export function isOnSheet({ width, height }: Size, { x, y }: Point, margin: number): boolean {
  return x > -margin && y > -margin && x < width + margin && y < height + margin;
}

export function circle(pen: CanvasRenderingContext2D, { x, y }: Point, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** A ring round a planet, with a gap at the foot for its label. */
export function halo(pen: CanvasRenderingContext2D, { x, y }: Point, radius: number): void {
  const gap = Math.asin(Math.min(22 / radius, 0.8));
  pen.moveTo(x - radius * Math.sin(gap), y + radius * Math.cos(gap));
  pen.arc(x, y, radius, Math.PI / 2 + gap, Math.PI / 2 - gap);
}

interface Stroke {
  readonly colour: string;
  readonly width?: number;
  readonly alpha?: number;
  readonly dash?: readonly number[];
}

/** Draws the path that `trace` makes. */
export function stroke(pen: CanvasRenderingContext2D, style: Stroke, trace: () => void): void {
  pen.beginPath();
  trace();
  pen.strokeStyle = style.colour;
  pen.lineWidth = style.width ?? 1;
  pen.globalAlpha = style.alpha ?? 1;
  pen.setLineDash(style.dash ?? []);
  pen.stroke();
  pen.globalAlpha = 1;
}

export function fill(pen: CanvasRenderingContext2D, colour: string, alpha: number, trace: () => void): void {
  pen.beginPath();
  trace();
  pen.fillStyle = colour;
  pen.globalAlpha = alpha;
  pen.fill();
  pen.globalAlpha = 1;
}

export function segment(pen: CanvasRenderingContext2D, from: Point, to: Point): void {
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
}

/** A number from 0 to 1 that looks random, and is always the same for a seed. */
export function noise(seed: number): number {
  return Math.abs(Math.sin(seed * 91.7 + 3.1) * 7919.3) % 1;
}
