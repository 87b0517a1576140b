// What a row's work is drawn with. It loads with the first row that has steps, attachments, usage, a status or a sub-agent.
export { presentable } from '../../../text/unfinished.js';
export { renderReasoning, renderSteps } from './steps.js';
export { renderSubAgent } from './sub-agent.js';
export { renderUsage } from './usage.js';
export { workStyles as styles } from './work.styles.js';
