// The inline rules. Agents' text departs from CommonMark in nearly every one, so they replace marked's, in one pass.
import { Emphasis } from './emphasis.js';
import { hidesAddress, isEmbeddedPicture, isLive, linkTo } from './links.js';
import { MATHS } from './maths.js';
import { tagged, type Token } from './tokens.js';

/** Where something other than plain text may start. */
const CUE = /[\n*~`\\[<@$]|!\[|\b_|(?<!_)_+\b|\b(?:https?:\/\/|www\.)/gi;

const RUN = /(.)\1*/y;
const DUNDER = /__[^\s*`[\]]{1,200}?__+/y;
const WINDOWS_PATH = /(?:(?<=\b[a-z]:|\w%|(?:^|[\s("'*])\.\.?)\\|(?<![\w\\])\\\\)(?:[^\s`*]|(?<=\\)\*(?!\*))*/iy;
const LINK =
  /(!?)\[((?:[^[\]]|\[[^[\]]*\])*)\]\( *(?:<([^<>\n]*)>|((?:[^\s()]|\([^\s()]*\))+))(?:\s+(?:"([^"]*)"|'([^']*)'|\(([^()]*)\)))? *\)/y;
const BRACKETED_URL = /<((?:https?:\/\/|mailto:)[^\s<>]+)>/iy;
const BARE_URL =
  /(?:https?:\/\/|www\.)(?:(?!\*\*|~~)[^\s<>()[\]`"\u2014\u2018-\u201f\u3000-\u303f\uff00-\uffef]|\([^\s()]*\)|\[\w*\])+(?<![?!.,:;*_~'])/iy;
const EMAIL = /(?<=([a-z\d][\w.+-]{0,63}))@[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}(?![a-z\d-]|:\w)/iy;
const CELL_BREAK = /<br ?\/?>/iy;

interface Setting {
  inCell?: boolean;
  inLink?: boolean;
}

class InlineReader {
  readonly #tokens: Token[] = [];
  readonly #emphasis = new Emphasis(this.#tokens);
  /** The lengths of the backtick runs that nothing ahead closes. */
  readonly #unclosed: number[] = [];
  readonly #text: string;
  readonly #setting: Setting;
  /** Where the text starts that is not in `#tokens` yet. */
  #plainFrom = 0;

  constructor(text: string, setting: Setting) {
    this.#text = text;
    this.#setting = setting;
  }

  read(): Token[] {
    for (let cue = this.#match(CUE, 0); cue;) cue = this.#match(CUE, cue.index + (this.#readAt(cue.index) || 1));
    this.#put(this.#text.length, 0);
    return this.#tokens;
  }

  /** Gives how many characters it dealt with. Those that no token was put for stay plain text. */
  #readAt(at: number): number | undefined {
    switch (this.#text[at]) {
      case '\n':
        return this.#put(at, 1, [tagged('br')]);
      case '_':
        return this.#match(DUNDER, at)?.[0].length ?? this.#marks(at);
      case '*':
      case '~':
        return this.#marks(at);
      case '`':
        return this.#code(at);
      case '\\':
        return this.#match(WINDOWS_PATH, at)?.[0].length ?? this.#maths(at) ?? this.#escape(at);
      case '$':
        return this.#maths(at);
      case '!':
      case '[':
        return this.#link(at);
      case '<':
        return this.#angle(at);
      case '@':
        return this.#email(at);
      default:
        return this.#url(at);
    }
  }

  #match(rule: RegExp, at: number): RegExpExecArray | null {
    rule.lastIndex = at;
    return rule.exec(this.#text);
  }

  /** Puts tokens in the place of so many characters. */
  #put(at: number, length: number, tokens: Token[] = []): number {
    if (at > this.#plainFrom) this.#tokens.push(this.#text.slice(this.#plainFrom, at));
    for (const token of tokens) this.#tokens.push(token);
    this.#plainFrom = at + length;
    return length;
  }

  #marks(at: number): number {
    const [run] = this.#match(RUN, at)!;
    this.#put(at, run.length);
    this.#emphasis.add(run, this.#text, at);
    return run.length;
  }

  #maths(at: number): number | undefined {
    const maths = this.#match(MATHS, at)?.[0];
    if (!maths) return undefined;
    const lines = maths.split('\n').flatMap((line, index) => (index ? [tagged('br'), line] : [line]));
    return this.#put(at, maths.length, lines);
  }

  #escape(at: number): number | undefined {
    const next = this.#text.charAt(at + 1);
    return /[*_`|]/.test(next) ? this.#put(at, 2, [next]) : undefined;
  }

  #code(at: number): number {
    const { length } = this.#match(RUN, at)![0];
    if (this.#unclosed.includes(length)) return length;
    const ticks = /`+/g;
    let closer = this.#match(ticks, at + length);
    while (closer && closer[0].length !== length) closer = ticks.exec(this.#text);
    if (!closer) {
      this.#unclosed.push(length);
      return length;
    }
    let code = this.#text.slice(at + length, closer.index);
    if (code[0] === ' ' && code.endsWith(' ') && code.trim()) code = code.slice(1, -1);
    if (this.#setting.inCell) code = code.replaceAll('\\|', '|');
    return this.#put(at, ticks.lastIndex - at, [tagged('code', [code])]);
  }

  #link(at: number): number | undefined {
    const match = this.#match(LINK, at);
    if (!match) return undefined;
    const [written, image, text, bracketed, address = bracketed, ...titles] = match;
    // A code span that starts in the label and ends outside it wins.
    if (text.split('`').length % 2 === 0) return undefined;
    if (image && isEmbeddedPicture(address))
      return this.#put(at, written.length, [tagged('img', [], { src: address, alt: text })]);
    if (!isLive(address) || this.#setting.inLink) return written.includes('\n') ? undefined : written.length;
    const label = inlineTokens(text, { ...this.#setting, inLink: true });
    const title = titles.find(Boolean);
    if (!text.trim()) return this.#put(at, written.length, [linkTo(address, [address], title)]);
    return image || hidesAddress(label, address)
      ? this.#put(at, written.length, [...label, ' (', linkTo(address, [address], title), ')'])
      : this.#put(at, written.length, [linkTo(address, label, title)]);
  }

  #angle(at: number): number | undefined {
    const cellBreak = this.#setting.inCell && this.#match(CELL_BREAK, at);
    if (cellBreak) return this.#put(at, cellBreak[0].length, [tagged('br')]);
    const url = !this.#setting.inLink && this.#match(BRACKETED_URL, at);
    return url ? this.#put(at, url[0].length, [linkTo(url[1], [url[1]])]) : undefined;
  }

  #url(at: number): number | undefined {
    const url = this.#match(BARE_URL, at)?.[0];
    if (!url || this.#setting.inLink) return url?.length;
    return this.#put(at, url.length, [linkTo(isLive(url) ? url : `http://${url}`, [url])]);
  }

  #email(at: number): number | undefined {
    const match = !this.#setting.inLink && this.#match(EMAIL, at);
    if (!match || at - match[1].length < this.#plainFrom) return undefined;
    const address = match[1] + match[0];
    this.#put(at - match[1].length, address.length, [linkTo(`mailto:${address}`, [address])]);
    return match[0].length;
  }
}

export const inlineTokens = (text: string, setting: Setting = {}): Token[] => new InlineReader(text, setting).read();
