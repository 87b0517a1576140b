// The toolbar's languages. German and Arabic are model-written examples that cover only the first screen.
import { STRINGS, type Strings } from '../../src/elements/all-strings.js';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçďéƒĝĥíĵķĺḿñöṕɋŕšţûṽŵẋýžÅƁÇĎÉƑĜĤÎĴĶĹḾÑÖṔɊŔŠŢÛṼŴẊÝŽ';

/** Accents every letter, but for those of a `{value}` or of an escape in JSON. */
export const accent = (text: string): string =>
  text.replace(/\{\w+\}|\\u\w{4}|\\n|[a-z]/gi, (found) => (found.length > 1 ? found : ACCENTED[PLAIN.indexOf(found)]));

/** A third longer, as translations are, and in brackets, which show where one is cut off. */
const pseudo = (text: string): string => `‹${accent(text)}${'·'.repeat(text.length / 3)}›`;

const mapValues = <From, To>(table: Record<string, From>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));

const german: Partial<Strings> = {
  ...{ propose: 'Vorschlag', evidence: 'Beleg', support: 'stimmt zu', commit: 'Beschluss', question: 'Frage' },
  ...{ defer: 'passt', aside: 'vertraulich', object: 'Einwand', refute: 'widerlegt', unknown: 'unbekannt' },
  ...{ committed: 'beschlossen', deadlocked: 'festgefahren', exhausted: 'ausgeschöpft', deferred: 'vertagt' },
  ...{ completed: 'erledigt', failed: 'gescheitert', closed: 'beendet', live: 'läuft' },
  asideBetween: 'vertraulich zwischen {names}',
  turn: 'Zug {number}',
  turns: { one: '{count} Zug', other: '{count} Züge' },
  members: { one: '{count} Mitglied', other: '{count} Mitglieder' },
  toolCalls: { one: '{count} Werkzeugaufruf', other: '{count} Werkzeugaufrufe' },
  referredTo: 'Weitergeleitet an {desk}',
  committedBy: 'Beschlossen von {name}',
  why: 'Warum das gewann',
  searchHint: 'Suchen oder filtern: move:commit from:name',
  readAs: 'Lesen als',
  operator: 'Betreiber',
  expandAll: 'Alle öffnen',
  collapseAll: 'Alle schließen',
  export: 'Exportieren',
  ...{ handoff: 'übergibt', done: 'fertig', result: 'Ergebnis', handsTo: 'an', streaming: 'schreibt' },
  ...{ waiting: 'wartet', reasoning: 'Überlegung', resultBy: 'Ergebnis von {name}', outline: 'Übersicht' },
};

const arabic: Partial<Strings> = {
  ...{ propose: 'يقترح', evidence: 'دليل', support: 'يؤيد', commit: 'يقرر', question: 'يسأل' },
  ...{ defer: 'يؤجل', aside: 'خاص', object: 'يعترض', refute: 'يدحض', unknown: 'غير معروف' },
  ...{ committed: 'تقرر', deadlocked: 'طريق مسدود', exhausted: 'نفدت الأدوار', deferred: 'مؤجل' },
  ...{ completed: 'اكتمل', failed: 'فشل', closed: 'مغلق', live: 'مباشر' },
  asideBetween: 'حديث خاص بين {names}',
  turn: 'الدور {number}',
  turns: { one: 'دور واحد', two: 'دوران', few: '{count} أدوار', many: '{count} دورًا', other: '{count} دور' },
  members: { one: 'عضو واحد', two: 'عضوان', few: '{count} أعضاء', many: '{count} عضوًا', other: '{count} عضو' },
  toolCalls: { other: 'استدعاءات الأدوات: {count}' },
  referredTo: 'أحيل إلى {desk}',
  committedBy: 'قرره {name}',
  why: 'لماذا فاز هذا',
  searchHint: 'ابحث في النقاش',
  readAs: 'اقرأ بصفة',
  operator: 'المشغّل',
  expandAll: 'افتح الكل',
  collapseAll: 'أغلق الكل',
  export: 'تصدير',
  ...{ handoff: 'يسلّم', done: 'أنجز', result: 'النتيجة', handsTo: 'إلى', streaming: 'يكتب', waiting: 'ينتظر' },
  ...{ reasoning: 'التفكير', subAgent: 'وكيل فرعي', input: 'المدخلات', output: 'المخرجات', error: 'الخطأ' },
  ...{ stepOk: 'تم', stepError: 'فشل', stepRunning: 'قيد التنفيذ', stepAwaiting: 'بانتظار الموافقة' },
  stepsFailed: { other: 'فشل منها: {count}' },
  stepFailed: 'فشل {label}',
  stepFailedBecause: 'فشل {label}: {cause}',
  failedTurn: 'دور فاشل',
  tokens: { other: 'الرموز: {figure}' },
  resultBy: 'النتيجة من {name}',
  waitsFor: '{name} ينتظر شخصًا',
  waitsSince: '{name} ينتظر شخصًا منذ {time}',
  whyItFailed: 'سبب الفشل',
  isWriting: '{name} يعمل الآن',
  rivals: 'الخيارات المتنافسة',
  lastSaidBy: 'آخر ما قاله {name}',
  outline: 'موجز',
};

export const LANGUAGES: Record<string, { title: string; lang: string; strings?: Partial<Strings> }> = {
  en: { title: 'English', lang: 'en-GB' },
  de: { title: 'Deutsch', lang: 'de', strings: german },
  ar: { title: 'العربية', lang: 'ar', strings: arabic },
  // Intl writes Greek, so that its dates, units and lists can be told from English too.
  pseudo: {
    title: 'Pseudo-locale',
    lang: 'el',
    strings: mapValues(STRINGS, (phrase) => (typeof phrase === 'string' ? pseudo(phrase) : mapValues(phrase, pseudo))),
  },
};
