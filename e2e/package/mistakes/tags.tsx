// Each marked line must fail the type check, and no other may.
import 'hive-elements/types/jsx';

export const right = <hive-transcript messages={[]} onhive-toggle={({ detail }) => detail.collapsed} />;
export const wrong = [
  // @ts-expect-error no such order
  <hive-transcript order="sideways" />,
  // @ts-expect-error a toggle has no row
  <hive-episode onhive-toggle={({ detail }) => detail.row} />,
];
