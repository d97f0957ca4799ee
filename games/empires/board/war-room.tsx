import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Allies } from './allies.tsx';
import { Alerts, Ending } from './banners.tsx';
import { Chart } from './chart.tsx';
import { type EmpiresHost, type Ruler, rulerOf } from './host.ts';
import { Hud } from './hud.tsx';
import { IconButton } from './icons.tsx';
import { teach } from './lessons.ts';
import { isAfter, newsOf } from './news.ts';
import { firstLook, type Notes, useNotes } from './notes.ts';
import { PlanetList } from './planet-list.tsx';
import { PlanetPanel } from './planet-panel.tsx';
import { Report } from './report.tsx';
import { Research } from './research.tsx';
import { pick, type Selection, stillValid } from './selection.ts';
import { Standings } from './standings.tsx';
import { StarMap } from './star-map.tsx';
import { type Tab, Tabs } from './tabs.tsx';
import './war-room.css';

/** In pixels: the least width at which the pages stand beside the map, and do not take its place. */
const roomyWidth = 620;

function useIsRoomy(element: RefObject<HTMLElement | null>): boolean {
  const [isRoomy, setRoomy] = useState(false);
  useLayoutEffect(() => {
    const measure = (): void => setRoomy((element.current?.clientWidth ?? 0) >= roomyWidth);
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return isRoomy;
}

function unreadOf(
  { view, seat, you }: Ruler,
  { looked = firstLook(view, seat), heard = 0 }: Notes,
): Partial<Record<Tab, number>> {
  const lines = you.talk.filter((line) => line.at > heard && line.seat !== seat);
  const offers = you.offersReceived.filter((other) => !you.offersMade.includes(other));
  return { report: newsOf(view).filter((news) => isAfter(news, looked)).length, allies: lines.length + offers.length };
}

/** The board for one person: the map, the pages beside or behind it, and the planet in hand. */
export function WarRoom({ host }: { host: EmpiresHost }): VNode {
  const { view, seat, over, t } = host;
  const ruler = rulerOf(host);
  const root = useRef<HTMLDivElement>(null);
  const isRoomy = useIsRoomy(root);
  const [notes, note] = useNotes(host);
  const unread = ruler ? unreadOf(ruler, notes) : {};
  // Someone who comes back to news reads it first.
  const [opened, setOpened] = useState<Tab>(unread.report && !over ? 'report' : 'map');
  const tabs: Tab[] = ruler ? ['list', 'research', 'allies', 'report', 'standings'] : ['standings', 'list'];
  if (!isRoomy) tabs.unshift('map');
  const tab = tabs.includes(opened) ? opened : over && isRoomy ? 'standings' : (tabs[0] ?? opened);

  const [chosen, setChosen] = useState<Selection | null>(null);
  const selection = stillValid(view, seat, chosen);
  /** Where the focus goes back to when the panel closes. */
  const opener = useRef<HTMLElement | null>(null);

  function select(next: Selection | null): void {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && !focused.closest('.empires-panel')) opener.current = focused;
    else if (!next) opener.current?.focus({ preventScroll: true });
    setChosen(next);
  }

  function show(planet: number): void {
    if (!isRoomy) setOpened('map');
    select(pick(view, seat, null, planet));
  }

  function open(next: Tab): void {
    setOpened(next);
    if (!isRoomy) setChosen(null);
  }

  const heard = ruler?.you.talk.at(-1)?.at;
  useLayoutEffect(() => {
    if (tab === 'allies') note({ heard });
  }, [tab, heard]);

  const { lessons = 0 } = notes;
  const lesson = ruler && host.options.guide && !over ? teach(ruler, selection, lessons) : null;
  const nextLesson = (): void => note({ lessons: lessons + 1 });
  useLayoutEffect(() => {
    if (lesson?.isDone) nextLesson();
  }, [lesson?.isDone, lessons]);

  const onPick = (planet: number): void => select(pick(view, seat, selection, planet));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape comes up from the controls inside
    <div
      ref={root}
      class="empires empires-room"
      data-roomy={isRoomy}
      data-tab={tab}
      data-picked={selection !== null}
      data-teaching={lesson?.name}
      onKeyDown={(event) => event.key === 'Escape' && select(null)}
    >
      <Hud host={host} ruler={ruler} />
      {over && <Ending host={host} />}
      {lesson && (
        <div class="empires-lesson">
          <small>{`${lessons + 1}/${lesson.count}`}</small>
          <p aria-live="polite">{lesson.text}</p>
          <IconButton icon="next" label={t('lesson.skip')} onClick={nextLesson} />
        </div>
      )}
      <div class="empires-view">
        <StarMap host={host} selection={selection} beacon={lesson?.beacon ?? null} onPick={onPick} onSelect={select} />
        {!over && <Alerts host={host} onShow={show} />}
      </div>
      <Tabs tabs={tabs} current={tab} unread={unread} onOpen={open} />
      {tab !== 'map' && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <section key={tab} class="empires-page" aria-label={t(`tab.${tab}`)} tabIndex={0}>
          {tab === 'list' && <PlanetList host={host} onPick={onPick} />}
          {tab === 'research' && ruler && <Research ruler={ruler} />}
          {tab === 'allies' && ruler && <Allies ruler={ruler} />}
          {tab === 'report' && ruler && (
            <Report
              ruler={ruler}
              looked={notes.looked ?? firstLook(view, ruler.seat)}
              onLook={(looked) => note({ looked })}
              onShow={show}
            />
          )}
          {tab === 'standings' && (
            <>
              <Chart host={host} measure="scores" />
              <Chart host={host} measure="planets" />
              <Standings host={host} />
            </>
          )}
        </section>
      )}
      {selection && <PlanetPanel host={host} selection={selection} onSelect={select} />}
    </div>
  );
}
