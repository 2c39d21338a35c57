'use strict';

// Building blocks. Text from the report reaches the page only through el(), as text nodes.

const report = JSON.parse(document.getElementById('data').textContent);
const INVISIBLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/** Spells out control characters and the marks that reorder text. */
function visible(text) {
  const escape = (c) => '\\u' + c.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return String(text).replace(INVISIBLE, escape);
}

/** el('a.link', {href}, 'text', node, [more]): the attributes are optional, and gaps are skipped. */
function el(selector, ...content) {
  const [tag, ...classes] = selector.split('.');
  const node = document.createElement(tag);
  node.classList.add(...classes);
  if (content[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(content.shift())) {
      if (name.startsWith('on')) node.addEventListener(name.slice(2), value);
      else node.setAttribute(name, value);
    }
  }
  for (const child of content.flat(Infinity)) {
    if (child instanceof Node) node.append(child);
    else if (child || child === 0) node.append(visible(child));
  }
  return node;
}

const byId = (id) => document.getElementById(id);
const number = (n) => n.toLocaleString('en');
const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? '' : 's'}`;
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const fileName = (path) => path.slice(path.lastIndexOf('/') + 1);
const badge = (kind, label = kind) => el(`span.badge.${kind}`, label);

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

/** A message or a description, in which a pair of backticks marks code. */
function prose(text) {
  const parts = text.split('`');
  return parts.length % 2 && !text.includes('``') ? parts.map((part, i) => (i % 2 ? el('code', part) : part)) : text;
}

const lineOf = (at) => (at.line ? `:${at.line}` : '');
const shortPlace = (at) => el('span.place', { title: at.file }, fileName(at.file) + lineOf(at));

function fullPlace(at) {
  const name = fileName(at.file);
  const folder = at.file.slice(0, -name.length);
  return el('span.place.full', { title: at.file }, el('span', folder), el('b', name + lineOf(at)));
}

/** A row whose body is built when it is first opened, which keeps long lists quick. */
function disclosure(selector, summary, body) {
  const row = el(selector, el('summary', summary));
  row.expand = () => {
    if (row.children.length === 1) row.append(el('div.body', body()));
    row.open = true;
  };
  row.addEventListener('toggle', () => row.open && row.expand());
  return row;
}
