// TeX is not typeset, but it is known by its delimiters, so that none of its marks is taken for markdown's.

/** Between `\(` and `\)`, or `\[` and `\]`. It stops at another opener, so that no text is searched twice. */
const BRACKETED = /(?<!\\)(?:\\\((?:[^\\`]|\\[^()])*\\\)|\\\[(?:[^\\`]|\\[^[\]])*\\\])/;
const DOUBLE_DOLLARS = /\$\$(?![*$])(?:[^$\\`]|\\[^])+\$\$(?!\$)/;
/** Prices and shell variables have dollars too. Maths touches both of its own, or else has a mark that only TeX uses. */
const DOLLARS =
  /(?<![\w\\$])\$(?:(?![\s*])|(?= [^$\n]*[\\^{]))(?:[^$\\`\n*]|\*(?!\*)|\\.)+(?:(?<=\S)\$(?![\d({]|\w{3})|\$(?![^\s.,;:)]))/;

export const MATHS = new RegExp(`${BRACKETED.source}|${DOUBLE_DOLLARS.source}|${DOLLARS.source}`, 'y');

/** Displayed maths that starts a line and may take several, with no blank one. */
export const DISPLAYED_MATHS =
  /^[ \t]*(?:\$\$(?:[^$`~\n]|~(?!~)|\n(?![ \t]*\n))+\$\$|\\\[(?:[^\\`~\n]|~(?!~)|\\[^[\]]|\n(?![ \t]*\n))+\\\])/gm;
