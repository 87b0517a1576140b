import { define } from '../elements/define.js';
import { HiveDesk } from './hive-desk/hive-desk.js';

export * from '../elements/index.js';
export { HiveDesk };

define({ 'hive-desk': HiveDesk });
