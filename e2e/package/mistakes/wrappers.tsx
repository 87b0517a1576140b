// Each marked line must fail the type check, and no other may.
import { HiveEpisode, HiveMoveBadge, HiveTranscript } from 'hive-elements/react';

export const right = <HiveTranscript className="wide" hasOlder ref={(element) => void element?.reveal('1')} />;
export const wrong = [
  // @ts-expect-error no such order
  <HiveTranscript order="sideways" />,
  // @ts-expect-error no such property
  <HiveTranscript mesages={[]} />,
  // @ts-expect-error a row has an author
  <HiveEpisode messages={[{ id: '1', text: 'Hello.' }]} />,
  // @ts-expect-error a toggle has no row
  <HiveEpisode onHiveToggle={({ detail }) => detail.row} />,
  // @ts-expect-error React cannot render a node of the DOM
  <HiveEpisode renderActions={() => document.createElement('button')} />,
  // @ts-expect-error no such move
  <HiveMoveBadge move="shrug" />,
];
