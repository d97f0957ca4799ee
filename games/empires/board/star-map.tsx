import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { distance, type Point, sightOf } from '../space.ts';
import { at } from '../state.ts';
import { nextToward } from './camera.ts';
import { followGestures, type Gestures } from './gestures.ts';
import type { EmpiresHost } from './host.ts';
import { IconButton } from './icons.tsx';
import { originOf, ownPlanets, type Selection } from './selection.ts';
import { Telescope } from './telescope.ts';
import { describePlanet } from './words.ts';
import './star-map.css';

interface StarMapProps {
  readonly host: EmpiresHost;
  readonly selection: Selection | null;
  readonly beacon: number | null;
  onPick(planet: number): void;
  onSelect(selection: Selection | null): void;
}

const arrows: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const zoomStep = 1.5;
/** In pixels: how far a finger may miss a planet, and how far a key pans. */
const [fingerSlack, panStep] = [20, 60];

/** The viewer's planets and all that they see, or the whole map for someone who has none. */
function homelandOf({ view, seat, over }: EmpiresHost): readonly Point[] {
  const own = ownPlanets(view, seat);
  if (over || !view.you || own.length === 0) return view.planets;
  const sight = sightOf(view.tuning, view.you.levels);
  return view.planets.filter((planet) => own.some((eye) => distance(eye, planet) <= sight));
}

function gesturesOf(telescope: Telescope, latest: { readonly current: StarMapProps }): Gestures {
  return {
    pan: (by) => telescope.pan(by),
    zoom: (pixel, factor) => telescope.zoom(factor, pixel),
    tap(pixel: Point): void {
      const planet = telescope.planetAt(pixel, fingerSlack);
      if (planet) latest.current.onPick(planet.id);
      else latest.current.onSelect(null);
    },
    startsRoute(pixel: Point): boolean {
      const { host, onSelect } = latest.current;
      const planet = telescope.planetAt(pixel, 4);
      if (!planet || !host.canMove || planet.owner !== host.seat) return false;
      onSelect({ step: 'aim', planet: planet.id });
      return true;
    },
    route(pixel: Point | null, isDone: boolean): void {
      telescope.drag(isDone ? null : pixel);
      const target = isDone && pixel && telescope.planetAt(pixel, fingerSlack);
      if (target) latest.current.onPick(target.id);
    },
  };
}

export function StarMap(props: StarMapProps): VNode {
  const { host, selection, beacon, onPick } = props;
  const { view, seat, names, t } = host;
  const helpId = useId();
  const element = useRef<HTMLDivElement>(null);
  const telescope = useRef<Telescope>(null);
  const latest = useRef(props);
  latest.current = props;
  const [cursorId, setCursor] = useState<number | null>(null);
  const cursor = view.planets[cursorId ?? -1];
  const scene = { view, seat, names, selection, beacon, cursor: cursor?.id ?? null };

  useLayoutEffect(() => {
    if (!element.current) return undefined;
    const made = new Telescope(element.current, host, scene);
    const [life, observer] = [new AbortController(), new ResizeObserver(() => made.resize())];
    telescope.current = made;
    observer.observe(element.current);
    followGestures(element.current, gesturesOf(made, latest), life.signal);
    return () => {
      life.abort();
      observer.disconnect();
      made.stop();
    };
  }, []);
  useLayoutEffect(() => telescope.current?.show(host, scene));
  // A latecomer enlarges the map, which matters only to someone who watches the whole of it.
  useLayoutEffect(() => telescope.current?.frame(homelandOf(host)), [host.over, seat === null && view.planets.length]);
  useLayoutEffect(() => {
    // The map must not move under a finger that is dragging a route.
    if (!selection || selection.step === 'aim') return;
    telescope.current?.reveal([selection.planet, originOf(selection)].map((id) => at(view.planets, id)));
  }, [selection?.planet, selection?.step]);
  useLayoutEffect(() => {
    const ids = [beacon ?? [], selection?.planet ?? []].flat();
    if (beacon !== null) telescope.current?.reveal(ids.map((id) => at(view.planets, id)));
  }, [beacon]);

  function point(id: number): void {
    setCursor(id);
    telescope.current?.reveal([at(view.planets, id)]);
  }

  const start = cursor ?? at(view.planets, selection?.planet ?? view.you?.home ?? 0);
  const showHomeland = (): void => telescope.current?.frame(homelandOf(host));
  const showAll = (): void => telescope.current?.frame(view.planets);
  const zoomIn = (): void => telescope.current?.zoom(zoomStep);
  const zoomOut = (): void => telescope.current?.zoom(1 / zoomStep);
  const choose = (): void => onPick(start.id);
  const keys: Record<string, () => void> = {
    '+': zoomIn,
    '=': zoomIn,
    '-': zoomOut,
    Home: showHomeland,
    End: showAll,
    Enter: choose,
    ' ': choose,
  };

  function pressKey(event: KeyboardEvent): void {
    const [way, action] = [arrows[event.key], keys[event.key]];
    if ((!way && !action) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!way) action?.();
    else if (event.shiftKey) telescope.current?.pan({ x: -way.x * panStep, y: -way.y * panStep });
    else point((nextToward(view.planets, start, way) ?? start).id);
  }

  return (
    <div class="empires-map">
      <div
        ref={element}
        class="empires-sky"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
        tabIndex={0}
        aria-label={t('map.label')}
        aria-describedby={helpId}
        onKeyDown={pressKey}
        onFocus={(event) => event.currentTarget.matches(':focus-visible') && setCursor(start.id)}
        onBlur={() => setCursor(null)}
      />
      <p id={helpId} hidden>
        {t('map.keys')}
      </p>
      <p class={cursor ? 'empires-caption' : 'visually-hidden'} aria-live="polite">
        {cursor && describePlanet(host, cursor)}
      </p>
      {host.form === 'phone' && (
        <div class="empires-zoom">
          <IconButton icon="plus" label={t('map.zoomIn')} onClick={zoomIn} />
          <IconButton icon="minus" label={t('map.zoomOut')} onClick={zoomOut} />
          <IconButton icon="whole" label={t('map.showAll')} onClick={showAll} />
          {view.you && <IconButton icon="home" label={t('map.showOwn')} onClick={showHomeland} />}
        </div>
      )}
    </div>
  );
}
