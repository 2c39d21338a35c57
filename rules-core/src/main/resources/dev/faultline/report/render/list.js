// A list with a search box and a menu per facet, shown a page at a time.

const PAGE_SIZE = 100;
const SNIPPET_MARGIN = 40;

const anchorOf = (item) => report.links[item.fingerprint];
const wordsOf = (filters) => (filters.q ?? '').toLowerCase().split(/\s+/).filter(Boolean);

/** For each word of a search, the first field that holds it, with the word marked. */
function whyMatched(fields, words) {
  return words.length > 0 && el('span.matched', words.map((word) => {
    const [label, text] = fields.find(([, value]) => value?.toLowerCase().includes(word));
    const at = text.toLowerCase().indexOf(word);
    const from = Math.max(0, at - SNIPPET_MARGIN);
    const end = at + word.length;
    return el('span', el('b', `${label}: `), from > 0 && '…', text.slice(from, at), el('mark', text.slice(at, end)),
      text.slice(end, end + SNIPPET_MARGIN), end + SNIPPET_MARGIN < text.length && '…');
  }));
}

/**
 * A section is {items, noun, facets, fields, row, empty}, and may have `cause`.
 * A facet is {name, all, of}: its label, its entry for no choice, and an item's value.
 * `fields` gives an item's searchable texts as [label, text]. Items of one `cause` share a row.
 * `row(item, others, note)` gets the others of its cause, and `note(item)`, which says why it matched.
 */
class FilteredList {
  #haystacks = new Map();
  #filters = null;
  #groups = [];
  #start = 0;
  #typing = false;

  constructor(name, section, onChange) {
    Object.assign(this, { name, section, onChange });
    const label = `Search ${section.noun}s`;
    this.search = el('input', {
      type: 'search', placeholder: label, 'aria-label': label,
      oninput: () => this.#type(), onblur: () => (this.#typing = false),
    });
    this.menus = section.facets.map(({ name: facet }) =>
      el('select', { name: facet, 'aria-label': facet, onchange: (event) => this.choose(facet, event.target.value) }));
    this.status = el('span', { role: 'status' });
    this.clear = el('button.link', { type: 'button', onclick: () => this.#change({}) }, 'Clear filters');
    this.gone = el('p.alert.warning.gone', { role: 'alert', hidden: '' },
      `The linked ${section.noun} is not in this report. It has been mended, or its code has changed.`);
    this.earlier = el('button.more', { type: 'button', onclick: () => this.#showFrom(0) }, 'Show from the top');
    this.rows = el('div.rows', { onclick: (event) => this.#toggle(event) });
    this.more = el('button.more', { type: 'button', onclick: () => this.#addPage()[0].querySelector('summary')?.focus() });
    this.node = el('section', this.gone, section.items.length
      ? [el('div.filters', this.search, this.menus), el('p.count', this.status, this.clear), this.earlier, this.rows, this.more]
      : el('p.empty', section.empty));
  }

  get filters() {
    return this.#filters ?? {};
  }

  /** The items that pass the filters, leaving one facet aside if it is named. */
  matching(aside) {
    const words = wordsOf(this.filters);
    const chosen = this.section.facets.filter(({ name }) => name !== aside && this.filters[name]);
    return this.section.items.filter((item) =>
      chosen.every((facet) => facet.of(item) === this.filters[facet.name]) &&
      words.every((word) => this.#haystack(item).includes(word)));
  }

  /** Sets one facet, and keeps the other filters. */
  choose(facet, value) {
    this.#change({ ...this.filters, [facet]: value });
  }

  /** Shows a view. A linked item that its filters hide is shown without them. */
  show({ filters, open }) {
    const find = (anchor) => this.section.items.find((item) => anchor === anchorOf(item) || anchor === item.fingerprint);
    const linked = (open ?? []).map(find);
    const wanted = linked.filter(Boolean);
    this.gone.hidden = wanted.length === linked.length;
    this.#typing = false;
    this.#filter(filters);
    const shown = new Set(this.#groups.flat());
    if (wanted.some((item) => !shown.has(item))) this.#filter({});
    if (!open && this.section.opensFirst && this.clear.hidden) this.rows.firstChild?.expand();
    const last = wanted.map((item) => this.#reveal(item)).at(-1);
    (this.gone.hidden ? last : this.gone)?.scrollIntoView();
    last?.firstChild.focus({ preventScroll: true });
  }

  /** One search is one step of the history, however many keys it takes. */
  #type() {
    const amend = this.#typing;
    this.#change({ ...this.filters, q: this.search.value }, amend);
    this.#typing = true;
  }

  #change(filters, amend = false) {
    this.#typing = false;
    this.gone.hidden = true;
    this.#filter(filters);
    remember({ section: this.name, filters }, amend);
    this.onChange();
  }

  #filter(filters) {
    const { items, noun, facets, cause } = this.section;
    this.#filters = filters;
    if (this.search.value !== (filters.q ?? '')) this.search.value = filters.q ?? '';
    facets.forEach((facet, i) => this.#fillMenu(this.menus[i], facet));
    const matching = this.matching();
    this.#groups = [...groupBy(matching, cause ?? ((item) => item)).values()];
    this.clear.hidden = !filters.q && facets.every(({ name }) => !filters[name]);
    this.status.textContent = (this.clear.hidden ? '' : `${number(matching.length)} of `) + count(items.length, noun)
      + (this.#groups.length < matching.length ? `, with ${count(this.#groups.length, 'cause')}` : '');
    this.#showFrom(0);
  }

  #fillMenu(menu, facet) {
    const chosen = this.filters[facet.name] ?? '';
    const groups = groupBy(this.matching(facet.name), facet.of);
    const values = [...new Set([...groups.keys(), chosen])].filter(Boolean).sort((a, b) => a.localeCompare(b));
    menu.replaceChildren(el('option', { value: '' }, facet.all),
      ...values.map((value) => el('option', { value }, `${value} (${number(groups.get(value)?.length ?? 0)})`)));
    menu.value = chosen;
  }

  #haystack(item) {
    if (!this.#haystacks.has(item)) {
      this.#haystacks.set(item, this.section.fields(item).map(([, text]) => text).join('\n').toLowerCase());
    }
    return this.#haystacks.get(item);
  }

  #showFrom(index) {
    this.#start = index;
    this.earlier.hidden = !index;
    this.rows.replaceChildren();
    this.#addPage();
  }

  #addPage() {
    const words = wordsOf(this.filters);
    const note = (item) => whyMatched(this.section.fields(item), words);
    const from = this.#start + this.rows.children.length;
    const page = this.#groups.slice(from, from + PAGE_SIZE).map(([first, ...others]) => this.section.row(first, others, note));
    this.rows.append(...page);
    const left = this.#groups.length - from - page.length;
    this.more.hidden = !left;
    this.more.textContent = `Show ${Math.min(left, PAGE_SIZE)} more of ${number(left)}`;
    return page;
  }

  /** Opens an item's row, and that of its cause. */
  #reveal(item) {
    const index = this.#groups.findIndex((group) => group.includes(item));
    const end = this.#start + this.rows.children.length;
    if (index < this.#start || index >= end + PAGE_SIZE) this.#showFrom(index - (index % PAGE_SIZE));
    else if (index >= end) this.#addPage();
    const outer = this.rows.children[index - this.#start];
    outer.expand();
    const row = outer.querySelector(`[data-anchor="${anchorOf(item)}"]`) ?? outer;
    row.expand();
    return row;
  }

  #toggle(event) {
    const row = event.target.closest('summary')?.parentNode;
    if (!row?.dataset.anchor) return;
    event.preventDefault();
    if (row.open) [row, ...row.querySelectorAll('[data-anchor]')].forEach((each) => (each.open = false));
    else row.expand();
    const others = [...this.rows.querySelectorAll('[data-anchor][open]')].filter((each) => each !== row);
    const open = [...others, ...(row.open ? [row] : [])].map((each) => each.dataset.anchor);
    this.gone.hidden = true;
    this.#typing = false;
    remember({ section: this.name, filters: this.filters, open });
  }
}

/** The row of a finding or an undecided site. The others of its cause lie beneath it. */
function entryRow(selector, entry, summary, body, others) {
  const row = disclosure(`details.row.${selector}`, summary, () => [
    body(),
    others.count > 0 && el('div.others', el('h3', `The same cause, at ${count(others.count, 'more site')}`), el('div.rows', others.rows())),
  ]);
  row.dataset.anchor = anchorOf(entry);
  return row;
}

const sitesBadge = (others) => others.length > 0 && badge('sites', count(others.length + 1, 'site'));
