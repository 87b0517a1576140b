// TeX is not typeset, but it is known by its delimiters, so that none of its marks is taken for markdown's.

/** Between `\(` and `\)`, or `\[` and `\]`. It stops at another opener, so that no text is searched twice. */
const BRACKETED = /(?<!\\)(?:\\\((?:[^\\`]|\\[^()])*\\\)|\\\[(?:[^\\`]|\\[^[\]])*\\\])/;
const DOUBLE_DOLLARS = /\$\$(?![*$])(?:[^$\\`]|\\[^])+\$\$(?!\$)/;
/** Prices and shell variables have dollars too. Maths touches both of its own, or else has a mark that only TeX uses. */
const DOLLARS =
  /(?<![\w\\$])\$(?:(?![\s*])|(?= [^$\n]*[\\^{]))(?:[^$\\`\n*]|\*(?!\*)|\\.)+(?:(?<=\S)\$(?![\d({]|\w{3})|\$(?![^\s.,;:)]))/;

/** It looks only so far ahead, since it cannot stop at the next opener. */
const ENVIRONMENT = /\\begin\{(?<name>[a-z]+\*?)\}[^`]{0,2000}?\\end\{\k<name>\}/;

export const MATHS = new RegExp(
  `${ENVIRONMENT.source}|${BRACKETED.source}|${DOUBLE_DOLLARS.source}|${DOLLARS.source}`,
  'y',
);

/** Maths that may take several lines, with no blank one. */
const SPANNING = /\$\$(?:[^$`~\n]|~(?!~)|\n(?![ \t]*\n))+\$\$|\\\[(?:[^\\`~\n]|~(?!~)|\\[^[\]]|\n(?![ \t]*\n))+\\\]/;
/** With each delimiter on a line of its own, it may have blank lines too. */
const FENCED = /\$\$[ \t]*\n(?:[^$`~]|~(?!~))*\n[ \t]*\$\$[ \t]*$/;

/** Displayed maths that starts a line. */
export const DISPLAYED_MATHS = new RegExp(
  `^[ \\t]*(?:${SPANNING.source}|${FENCED.source}|${ENVIRONMENT.source})`,
  'gm',
);
