import { Stage } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Ballot, chosenBy, Folk } from './folk.tsx';
import { Card, Heading, isGhost, isPlaying, Line, usePeek } from './parts.tsx';
import { nameOf, type Table } from './story.ts';

/** A note that climbs, wavers and falls away. */
function howl(audio: AudioContext): void {
  const start = audio.currentTime;
  const tone = new OscillatorNode(audio, { type: 'sine' });
  const volume = new GainNode(audio, { gain: 0 });
  tone.frequency.setValueCurveAtTime([260, 470, 540, 530, 545, 520, 440, 330], start, 2.4);
  volume.gain.setValueCurveAtTime([0, 0.1, 0.12, 0.12, 0.1, 0.05, 0], start, 2.4);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + 2.4);
}

export function Night({ table }: { table: Table }): VNode {
  const { view, form, replay, t } = table;
  const peek = usePeek(table);
  useEffect(() => {
    const audio = replay ? null : table.audio();
    if (audio) howl(audio);
  }, []);

  if (!isPlaying(table)) {
    const heading = <Heading table={table} title={t('night.title', { wording: view.round % 3 })} />;
    const line = form === 'screen' ? t('night.room') : isGhost(table) ? t('night.ghost') : t('night.watching');
    return (
      <Stage heading={heading} controls={peek.button}>
        <Line>
          {line} {view.truce && t('night.truce')}
        </Line>
        {peek.isOpen ? <Card table={table} /> : <Folk table={table} />}
      </Stage>
    );
  }

  const isIdle = view.truce && (view.role === 'wolf' || view.role === 'doctor');
  const question = isIdle ? t('ask.truce') : t(`ask.${view.role}`);
  const chosen = chosenBy(table);
  const controls = (
    <div class="werewolf-controls">
      {peek.button}
      <p role="status">{chosen === undefined ? t('night.tap') : t('night.chosen', { name: nameOf(table, chosen) })}</p>
    </div>
  );
  return (
    <Stage heading={<Heading table={table} title={question} urgent />} controls={controls}>
      {peek.isOpen ? <Card table={table} /> : <Ballot table={table} label={t('night.tap')} />}
    </Stage>
  );
}
