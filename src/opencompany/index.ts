export { GENERAL, isHiveDesk, type DeskInfo, type Desks } from './desks.js';
export type { EpisodeRecord } from './endings.js';
export { Journal, readJournal, type JournalOptions } from './journal.js';
export type { Problem } from './json-lines.js';
export { project, type ProjectOptions } from './project.js';
