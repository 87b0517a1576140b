// vending_machine_co: an invented company, with fixed dates, for stories, tests and `serve`.
import { PERSON } from '../model/rows/privacy.js';
import type { MessageView, Viewer } from '../model/rows/types.js';
import { Journal } from '../sources/opencompany/journal/journal.js';
import { deskList } from './company.js';
import { installsDesk } from './installs-desk.js';
import { recordsOfJobs } from './jobs.js';
import { opsFirstWeek } from './ops-first-week.js';
import { liveMeeting, opsSecondWeek } from './ops-second-week.js';
import { otherDesks } from './other-desks.js';
import { recordsOf, type JournalRecord } from './script.js';

export { buildEpisode, buildRow, type EpisodePlan } from './builders.js';
export { company, deskList, desks, members } from './company.js';
export type { JournalRecord } from './script.js';

const meetings = recordsOf([...opsFirstWeek, ...opsSecondWeek, ...otherDesks], 1);

/** The company's journal, as a host would have stored it. */
export const journal: JournalRecord[] = [...meetings, ...recordsOfJobs(installsDesk, meetings.length + 1)];

/** The records of one more episode on the Operations desk, which go on from `journal`. */
export const liveScript: JournalRecord[] = recordsOf([liveMeeting], journal.length + 1);

/** A desk's rows as `viewer` may see them. Pass `journal` and some of `liveScript` for a later moment. */
export function messagesOf(deskId: string, viewer: Viewer, records: readonly JournalRecord[] = journal): MessageView[] {
  const read = new Journal({ desks: deskList });
  for (const record of records) read.add(record);
  return read.messagesOf(deskId, viewer);
}

/** The Operations desk, as a person sees it. */
export const messages: MessageView[] = messagesOf('ops', PERSON);
