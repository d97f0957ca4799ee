import type { PlanetView } from '../schemas.ts';
import { distance, type Point } from '../space.ts';
import { between, type Camera, clamp, confine, fit, include, pan, type Size, toScreen, zoom } from './camera.ts';
import type { EmpiresHost } from './host.ts';
import { paintSky } from './paint-sky.ts';
import { paintBurst, paintFleet, paintOrders } from './paint-traffic.ts';
import { isOnSheet, radiusOf, type Scene, type Sheet } from './scene.ts';
import { type Cell, cellsOf } from './territory.ts';
import { Traffic } from './traffic.ts';

const closest = 2.5;
const glideMs = 280;
/** How far an empire's colour reaches from a planet. Neighbours are about 100 apart. */
const territoryReach = 84;

/** Holds the camera, and paints the map on two canvases, so that fleets can move without the planets being redrawn. */
export class Telescope {
  readonly #sky = document.createElement('canvas');
  readonly #front = document.createElement('canvas');
  readonly #isStill = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #element: HTMLElement;
  readonly #traffic: Traffic;
  #scene: Scene;
  #size: Size = { width: 0, height: 0 };
  #camera: Camera = { x: 0, y: 0, scale: 1 };
  /** What the camera keeps in view as the map is resized, until the player moves it. */
  #framed: readonly Point[] | null = null;
  #glide: { readonly from: Camera; readonly at: number } | null = null;
  #cells: readonly Cell[] = [];
  #dragged: Point | null = null;
  #isSkyStale = true;
  #frame: number | undefined;
  #rest: ReturnType<typeof setTimeout> | undefined;

  constructor(element: HTMLElement, host: EmpiresHost, scene: Scene) {
    this.#element = element;
    this.#scene = scene;
    this.#traffic = new Traffic(host);
    element.append(this.#sky, this.#front);
  }

  show(host: EmpiresHost, scene: Scene): void {
    this.#traffic.follow(host, performance.now());
    this.#isSkyStale ||= scene.view !== this.#scene.view || scene.names !== this.#scene.names;
    this.#scene = scene;
    this.#request();
  }

  /** The top left corner stays where it is, so that a panel that opens below moves nothing. */
  resize(): void {
    const [before, width, height] = [this.#size, this.#element.clientWidth, this.#element.clientHeight];
    if (width === 0 || (width === before.width && height === before.height)) return;
    this.#size = { width, height };
    const shift = { x: (before.width - width) / 2, y: (before.height - height) / 2 };
    this.#move(this.#framed ? fit(this.#framed, this.#size) : pan(this.#camera, shift), this.#framed);
  }

  frame(places: readonly Point[]): void {
    this.#glideTo(fit(places, this.#size), places);
  }

  reveal(places: readonly Point[]): void {
    this.resize();
    if (this.#size.width > 0) this.#glideTo(include(this.#camera, this.#size, places), null);
  }

  pan(by: Point): void {
    this.#glide = null;
    this.#move(pan(this.#camera, by), null);
  }

  /** A button's zoom, which has no `pixel`, glides. */
  zoom(factor: number, pixel?: Point): void {
    const scale = this.#allowed(this.#camera.scale * factor);
    this.#glide = null;
    if (pixel) this.#move(zoom(this.#camera, this.#size, pixel, scale), null);
    else this.#glideTo(zoom(this.#camera, this.#size, this.#anchor(), scale), null);
  }

  /** Where a route that is being dragged ends, or null when none is. */
  drag(pixel: Point | null): void {
    this.#dragged = pixel;
    this.#request();
  }

  /** The nearest planet whose edge is within `slack` pixels. */
  planetAt(pixel: Point, slack: number): PlanetView | undefined {
    const camera = this.#cameraAt(performance.now());
    const gap = (planet: PlanetView): number =>
      distance(pixel, toScreen(camera, this.#size, planet)) - radiusOf(planet, camera.scale);
    return this.#scene.view.planets.filter((planet) => gap(planet) <= slack).sort((a, b) => gap(a) - gap(b))[0];
  }

  stop(): void {
    cancelAnimationFrame(this.#frame ?? 0);
    clearTimeout(this.#rest);
  }

  /** The planet in hand or else the one nearest the middle, since the middle of a large map is empty. */
  #anchor(): Point {
    const { view, cursor, selection } = this.#scene;
    const [camera, size] = [this.#camera, this.#size];
    const inHand = view.planets[cursor ?? selection?.planet ?? -1] ?? [];
    const places = [inHand, view.planets.toSorted((a, b) => distance(camera, a) - distance(camera, b))].flat();
    const pixels = places.map((place) => toScreen(camera, size, place));
    return pixels.find((pixel) => isOnSheet(size, pixel, 0)) ?? toScreen(camera, size, camera);
  }

  #allowed(scale: number): number {
    return clamp(scale, 0.8 * fit(this.#scene.view.planets, this.#size).scale, closest);
  }

  #move(camera: Camera, framed: readonly Point[] | null): void {
    this.#camera = confine({ ...camera, scale: Math.min(camera.scale, closest) }, this.#scene.view.planets);
    this.#framed = framed;
    this.#isSkyStale = true;
    this.#request();
  }

  #glideTo(camera: Camera, framed: readonly Point[] | null): void {
    const at = performance.now();
    const isSeen = this.#size.width > 0 && !this.#isStill.matches;
    this.#glide = isSeen ? { from: this.#cameraAt(at), at } : null;
    this.#move(camera, framed);
  }

  #cameraAt(time: number): Camera {
    if (!this.#glide) return this.#camera;
    const [{ from, at }, to] = [this.#glide, this.#camera];
    const share = 1 - (1 - clamp((time - at) / glideMs, 0, 1)) ** 3;
    return { ...between(from, to, share), scale: from.scale + (to.scale - from.scale) * share };
  }

  #request(): void {
    clearTimeout(this.#rest);
    this.#frame ??= requestAnimationFrame(() => this.#paint(performance.now()));
  }

  #paint(time: number): void {
    this.#frame = undefined;
    const [scene, camera] = [this.#scene, this.#cameraAt(time)];
    const { planets } = scene.view;
    // A shared screen enlarges the whole board.
    const enlarged = this.#element.getBoundingClientRect().width / this.#size.width;
    if (!enlarged) return;
    const density = Math.min(devicePixelRatio * enlarged, 3);

    if (this.#cells.length !== planets.length) this.#cells = cellsOf(planets, territoryReach);
    if (this.#isSkyStale || this.#glide) paintSky(this.#clear(this.#sky, camera, density), scene, this.#cells);
    this.#isSkyStale = false;
    if (this.#glide && time > this.#glide.at + glideMs) this.#glide = null;

    const front = this.#clear(this.#front, camera, density);
    paintOrders(front, scene, this.#dragged);
    const isStill = this.#isStill.matches;
    for (const { fleet, flown } of this.#traffic.fleetsAt(isStill ? Number.POSITIVE_INFINITY : time)) {
      paintFleet(front, scene, fleet, flown);
    }
    if (isStill) return;
    const { bursts, age } = this.#traffic.burstsAt(time);
    for (const burst of bursts) paintBurst(front, scene, burst, age);

    const restMs = this.#glide ? 0 : this.#traffic.restMs(time, camera.scale);
    if (restMs === null) return;
    if (restMs < 20) this.#request();
    else this.#rest = setTimeout(() => this.#request(), restMs);
  }

  #clear(canvas: HTMLCanvasElement, camera: Camera, density: number): Sheet {
    const size = this.#size;
    const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      Object.assign(canvas.style, { width: `${size.width}px`, height: `${size.height}px` });
    }
    const pen = canvas.getContext('2d');
    if (!pen) throw new Error('This browser cannot draw on a canvas');
    pen.setTransform(density, 0, 0, density, 0, 0);
    pen.clearRect(0, 0, size.width, size.height);
    Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round', lineCap: 'round' });
    pen.font = '700 11px system-ui, sans-serif';
    return { ...size, pen, scale: camera.scale, pixelOf: (place) => toScreen(camera, size, place) };
  }
}
