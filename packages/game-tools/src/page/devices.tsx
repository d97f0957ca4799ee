import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Command, GameInfo, Position, Sight, Snapshot } from '../dev/protocol.ts';
import { nameOf, type Report, type Scene } from './link.ts';

/** The size that a board is drawn at. A phone's is what the site leaves of 360 × 640. */
const forms = { phone: { width: 360, height: 440 }, screen: { width: 1280, height: 720 } };
const gap = 16;
/** A device's heading and controls, which are not scaled. */
const trim = 84;
const leastZoom = 0.6;

interface DevicesProps {
  readonly snapshot: Snapshot;
  readonly game: GameInfo;
  readonly position: Position;
  readonly language: string;
  readonly theme: string;
  /** Null to fit them all in. */
  readonly zoom: number | null;
  run(command: Command): void;
  notify(text: string): void;
}

/** The screen is shown as high as the phones, or smaller where that lets it share a row with all of them. */
function screenScale(seats: number): number {
  return seats <= 2 ? 0.35 : forms.phone.height / forms.screen.height;
}

/** The largest zoom at which all are in view, unless that is too small to play on. */
function zoomToFit(seats: number, room: DOMRectReadOnly): number {
  const widths = [...Array<number>(seats).fill(forms.phone.width), forms.screen.width * screenScale(seats)];
  for (let zoom = 1; zoom > leastZoom; zoom -= 0.02) {
    let [rows, used] = [1, -gap];
    for (const width of widths.map((full) => full * zoom + 2)) {
      used += gap + width;
      if (used > room.width) [rows, used] = [rows + 1, width];
    }
    if (used <= room.width && rows * (forms.phone.height * zoom + trim + gap) - gap <= room.height) return zoom;
  }
  return leastZoom;
}

export function Devices(props: DevicesProps): VNode {
  const [screen, ...seats] = props.position.sights;
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(new DOMRectReadOnly());
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  const zoom = props.zoom ?? zoomToFit(seats.length, room);
  // At a large table the screen would be far down.
  const sights = seats.length > 4 ? [screen, ...seats] : [...seats, screen];

  return (
    <div ref={element} class="devices">
      {sights.map(
        (sight) =>
          sight && (
            <Device
              key={sight.seat ?? 'screen'}
              {...props}
              sight={sight}
              scale={zoom * (sight === screen ? screenScale(seats.length) : 1)}
            />
          ),
      )}
    </div>
  );
}

type DeviceProps = DevicesProps & { readonly sight: Sight; readonly scale: number };

function standingOf({ result, over, waitingFor, mayMove }: Position, seat: number, hasLeft: boolean): string {
  if (hasLeft) return 'Left';
  if (result?.unranked || (over && !result)) return 'Over';
  if (result?.ranks.every((rank) => rank === 1)) return result.ranks.length > 1 ? 'Draw' : 'Over';
  if (result) return result.ranks[seat] === 1 ? 'Won' : `Rank ${result.ranks[seat]}`;
  return waitingFor.includes(seat) ? 'To move' : mayMove.includes(seat) ? 'May move' : '';
}

function Device(props: DeviceProps): VNode {
  const { position, sight, scale, game } = props;
  const { seat } = sight;
  const { width } = forms[seat === null ? 'screen' : 'phone'];
  const standing = seat === null ? '' : standingOf(position, seat, sight.hasLeft);
  const title = seat === null ? 'Shared screen' : nameOf(seat);

  return (
    <section class="device" aria-label={title} data-standing={standing} style={{ width: `${width * scale + 2}px` }}>
      <header>
        {seat !== null && <span class="seat-number">{seat}</span>}
        <h2>{title}</h2>
        {standing && <span class="standing">{standing}</span>}
        {seat !== null && (
          <span class="score" title="Score">
            {Number(position.scores[seat]?.toFixed(2))}
          </span>
        )}
      </header>
      <Frame key={game.board} {...props} title={title} />
      <footer>
        {seat === null ? <p class="hint">What spectators see</p> : <SeatControls {...props} seat={seat} />}
      </footer>
    </section>
  );
}

function SeatControls({ snapshot: { bots }, position, game, sight, seat, run }: DeviceProps & { seat: number }): VNode {
  const canMove = [...position.waitingFor, ...position.mayMove].includes(seat);

  function choose(value: string): void {
    const level = game.levels.find((other) => other === value) ?? null;
    const length = Math.max(bots.length, seat + 1);
    run({ type: 'bots', bots: Array.from({ length }, (_, other) => (other === seat ? level : (bots[other] ?? null))) });
  }

  return (
    <>
      <select aria-label="Played by" value={bots[seat] ?? ''} onChange={(event) => choose(event.currentTarget.value)}>
        <option value="">You</option>
        {game.levels.map((level) => (
          <option key={level} value={level}>
            Bot: {level}
          </option>
        ))}
      </select>
      <button
        type="button"
        title="Play one move for this seat"
        disabled={!canMove}
        onClick={() => run({ type: 'suggest', seat })}
      >
        Move
      </button>
      <button type="button" disabled={position.over || sight.hasLeft} onClick={() => run({ type: 'resign', seat })}>
        Resign
      </button>
    </>
  );
}

/** Each board has a page of its own, so that it meets its own viewport and no other's styles or module state. */
function Frame(props: DeviceProps & { title: string }): VNode {
  const { snapshot, position, sight, game, language, theme, scale, title, notify } = props;
  const { width, height } = forms[sight.seat === null ? 'screen' : 'phone'];
  const frame = useRef<HTMLIFrameElement>(null);
  const [starts, setStarts] = useState(0);

  useLayoutEffect(() => {
    function hear({ source, data }: MessageEvent<Report>): void {
      if (source !== frame.current?.contentWindow) return;
      if ('notice' in data) notify(data.notice);
      else setStarts((count) => count + 1);
    }
    addEventListener('message', hear);
    return () => removeEventListener('message', hear);
  }, []);

  useEffect(() => {
    const { state: _state, sights, ...shared } = position;
    const scene: Scene = {
      ...{ ...shared, ...sight, game, language, theme },
      names: sights.slice(1).map((_, seat) => nameOf(seat)),
      matchKey: JSON.stringify(snapshot.setup),
    };
    if (starts > 0) frame.current?.contentWindow?.postMessage(scene, location.origin);
  }, [starts, snapshot, language, theme]);

  return (
    <div class="glass" style={{ height: `${height * scale}px` }}>
      <iframe
        ref={frame}
        {...{ title, width, height }}
        src="/device/index.html"
        loading="lazy"
        style={{ transform: `scale(${scale})` }}
      />
    </div>
  );
}
