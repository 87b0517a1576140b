export const NOTICE_STRINGS = {
  announceRow: '{name}: {move}',
  announceOutcome: 'Episode {outcome}: {title}',
};
