import { isObject, type Fields } from '../../model/rows/read-row.js';
import { respeller } from '../../model/rows/spelling.js';

/** The keys that are read from a host's rows, folds, records and events. It spells some in snake case itself. */
const respell = respeller(
  `id channel author text cueText parentId atMillis audience elided steps hiveMove projected byPerson onlyFor
  episode episodeId revision kind to hive referredFrom direction
  asideConversation referralConversation agentConversations members lines authorId outbound inbound direct concluded
  askerId askeeId otherId otherDeskId otherDeskName root conversationId
  seq company event chat chatId agentId by parent hiveId openedBySeq participants status reason failure completedAtMillis
  fromDesk fromDeskName toDesk asker target triggerSequence returning answers
  outputs attachments title taskId reactions mentions extra routedBy plan primaryId messageSeq summarySeq emoji on
  sequence source sourceId starters openedAt sender destination seat approvalId approvalIds effectKind thread waiting
  runId turnId error triggerEventSeq finishedAtMillis column originChatId`.split(/\s+/),
);

/** An object of the host's with its keys in camel case, however they were saved. Anything else has no fields. */
export const fieldsOf = (value: unknown): Fields => (isObject(value) ? respell(value) : {});
