// Source lines, with their syntax coloured and the reported stretch marked.

const KEYWORDS = new Set(`abstract assert boolean break byte case catch char class continue default do
  double else enum extends false final finally float for if implements import instanceof int interface
  long new null package private protected public record return short static super switch synchronized
  this throw throws true try var void volatile while yield`.split(/\s+/));
const JAVA_TOKEN =
  /(?<comment>\/\/.*|\/\*.*?(?:\*\/|$)|^\s*\*(?:\s.*|\/|$))|(?<string>"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*')|(?<annotation>@[\w.]+)|(?<number>\d[\w.]*)|(?<word>[\p{L}_$][\p{L}\p{N}_$]*)/gu;
const SETTINGS_TOKEN = /(?<comment>(?:^|\s)#.*)|(?<string>"[^"]*"?)|(?<keyword>^\s*[\w.-]+(?=\s*[:=]))/g;

function kindOf(match, line) {
  const kind = Object.keys(match.groups).find((name) => match.groups[name] !== undefined);
  if (kind !== 'word') return kind;
  if (KEYWORDS.has(match[0])) return 'keyword';
  if (/^[A-Z].*[a-z]/.test(match[0])) return 'type';
  return line[match.index + match[0].length] === '(' ? 'call' : null;
}

/** The coloured nodes for the characters of a line from one offset up to another. */
function coloured(line, isJava, from, to) {
  const nodes = [];
  let done = from;
  for (const match of line.matchAll(isJava ? JAVA_TOKEN : SETTINGS_TOKEN)) {
    const start = Math.max(match.index, from);
    const end = Math.min(match.index + match[0].length, to);
    const kind = start < end && kindOf(match, line);
    if (kind) {
      nodes.push(line.slice(done, start), el(`span.t-${kind}`, line.slice(start, end)));
      done = end;
    }
  }
  return [...nodes, line.slice(done, to)];
}

function codeLine({ text, n }, indent, isJava, at) {
  const part = (from, to) => coloured(text, isJava, from, to);
  if (n !== at?.line) return el('div.line', el('span.n', n), el('code', part(indent, text.length)));
  const from = Math.max(indent, at.column - 1);
  const to = Math.max(from, at.endColumn - 1);
  return el('div.line.here', el('span.n', n),
    el('code', part(indent, from), el('mark', part(from, to)), part(to, text.length)));
}

function codeBlock(lines, isJava, at) {
  const filled = lines.filter((line) => line.text.trim());
  if (!filled.length) return null;
  const indent = Math.min(...filled.map((line) => line.text.search(/\S/)));
  const trimmed = lines.slice(lines.indexOf(filled[0]), lines.indexOf(filled.at(-1)) + 1);
  return el('div.code', trimmed.map((line) => codeLine(line, indent, isJava, at)));
}

function excerpt(at, before, after) {
  const source = report.sources[at.file];
  const lines = [];
  for (let n = at.line - before; n <= at.line + after; n++) {
    if (n in source) lines.push({ text: source[n], n });
  }
  return codeBlock(lines, at.file.endsWith('.java'), at);
}

/** The line alone, or with those that follow if its statement goes on. */
function statement(at) {
  const source = report.sources[at.file];
  let after = 0;
  while (after < 3 && at.file.endsWith('.java') && !/[;{}]\s*(\/\/.*)?$/.test(source[at.line + after] ?? ';')) after++;
  return excerpt(at, 0, after);
}

const example = (text) => codeBlock(text.split('\n').map((line, i) => ({ text: line, n: i + 1 })), true);

/** Some code, and a button that widens it to its whole method where there is one. */
function widenable(at, narrow) {
  const node = el('div', narrow());
  const bounds = report.members[at.file]?.[at.line];
  const button = bounds && el('button.link.widen', { type: 'button', 'aria-expanded': false, onclick: toggle }, 'Whole method');
  function toggle() {
    const wide = button.ariaExpanded !== 'true';
    button.ariaExpanded = wide;
    button.textContent = wide ? 'Less' : 'Whole method';
    node.replaceChildren(wide ? excerpt(at, at.line - bounds[0], bounds[1] - at.line) : narrow());
  }
  return { node, button };
}

/** A hunk, with the lines that stay shown once. */
function diff({ file, line, before, after }) {
  const most = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const filled = [...before, ...after].filter((text) => text.trim());
  const indent = filled.length ? Math.min(...filled.map((text) => text.search(/\S/))) : 0;
  const lines = (kind, sign, texts) => texts.map((text) =>
    el(`div.line.${kind}`, el('span.n', sign), el('code', coloured(text, file.endsWith('.java'), indent, text.length))));
  return el('div.file.diff', el('div.caption', fullPlace({ file, line })), el('div.code',
    lines('kept', '', before.slice(0, head)),
    lines('removed', '-', before.slice(head, before.length - tail)),
    lines('added', '+', after.slice(head, after.length - tail)),
    lines('kept', '', before.slice(before.length - tail))));
}
