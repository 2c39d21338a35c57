// The verdict, the charts, the tabs and the keys.

const CHART_ROWS = 6;
const THEME_KEY = 'faultline-theme';
const HARMS = ['money', 'credential', 'data', 'outage', 'policy', 'exposure'];
const FAILING = {
  error: 'errors fail the check',
  warning: 'warnings fail the check',
  undecided: 'warnings and undecided sites fail the check',
  never: 'no finding fails the check',
};
const lists = new Map(Object.entries({
  findings: FINDINGS,
  writes: sitesSection('Writes', writes, 'outgoing write'),
  callbacks: sitesSection('Callbacks', callbacks, 'callback'),
  undecided: UNDECIDED,
  files: FILES,
  rules: RULES,
}).map(([name, section]) => [name, new FilteredList(name, section, showState)]));

function showVerdict() {
  const { summary } = report;
  const totals = [
    `${count(summary.filesSeen, 'Java file')} (${number(summary.filesParsed)} parsed)`,
    count(Object.keys(report.rules).length, 'rule'),
    summary.baselined && `${number(summary.baselined)} baselined`,
    summary.since && `${number(summary.preexisting)} already at ${summary.since}`,
    summary.suppressed && `${number(summary.suppressed)} suppressed`,
    summary.undecided && `${number(summary.undecided)} undecided`,
    FAILING[summary.failOn],
  ];
  byId('verdict').classList.add(summary.verdict);
  byId('tally').textContent = `with ${report.tally}`;
  byId('totals').textContent = visible(totals.filter(Boolean).join(' · '));
  if (summary.passed) {
    byId('verdict').append(el('p.ran', 'Rules that ran: ', Object.keys(report.rules).map((id) => [el('code', id), ' '])));
  }
  byId('project').textContent = visible(report.project);
  byId('version').textContent = `Faultline ${report.tool.version}`;
}

function showAlerts() {
  const alert = (kind, title, items) => {
    const box = disclosure(`details.alert.${kind}`, title, () => el('ul', items.map((item) => el('li', item))));
    if (kind === 'error' || items.length <= 3) box.expand();
    if (items.length) byId('alerts').append(box);
  };
  alert('error', `The check is not whole: ${count(report.problems.length, 'problem')}`,
    report.problems.map((problem) => [fullPlace(problem), ' ', problem.message]));
  alert('warning', count(report.warnings.length, 'note'), report.warnings);
}

/** A row of a chart: one segment per class of item, on a track that stands for `full` items. */
function bar(label, items, classes, classOf, full, onclick, isChosen = false) {
  const groups = groupBy(items, classOf);
  const present = classes.filter((name) => groups.has(name));
  const segments = present.map((name) => {
    const segment = el(`span.${name}`);
    segment.style.width = `${(100 * groups.get(name).length) / full}%`;
    return segment;
  });
  const title = `${label}: ${present.map((name) => `${groups.get(name).length} ${name}`).join(', ') || 'none'}`;
  return el('button.bar', { type: 'button', title, 'aria-label': title, 'aria-pressed': isChosen, onclick },
    el('span.label', label), el('span.track', segments), el('span.value', number(items.length)));
}

function chart(title, classes, ...content) {
  const legend = classes.map((name) => el('span', el(`i.${name}`), name));
  return el('div.chart', el('div.head', el('h2', title), el('span.legend', legend)), content);
}

/** Its bars count what the other filters leave, and a click adds one to them or takes it out. */
function findingsChart(name, order) {
  const list = lists.get('findings');
  const facet = FINDINGS.facets.find((each) => each.name === name);
  const groups = [...groupBy(list.matching(name), facet.of)].sort(order);
  const full = Math.max(...groups.map(([, group]) => group.length));
  const bars = groups.map(([value, group]) => {
    const isChosen = list.filters[name] === value;
    const node = bar(value, group, TONES, toneOf, full, () => {
      showSection('findings');
      list.choose(name, isChosen ? '' : value);
      [...document.querySelectorAll('.bar')].find((each) => each.name === node.name)?.focus();
    }, isChosen);
    node.name = `${name} ${value}`;
    return node;
  });
  const rest = bars.length > CHART_ROWS ? bars.splice(CHART_ROWS - 1) : [];
  const more = rest.length > 0 && disclosure('details.rest', count(rest.length, `more ${name}`), () => rest);
  if (rest.some((each) => each.ariaPressed === 'true')) more.expand();
  const tones = TONES.filter((tone) => findings.some((finding) => toneOf(finding) === tone));
  const box = chart(`By ${name}`, name === 'rule' ? tones : [], bars, more);
  box.classList.add(`by-${name}`);
  return box;
}

function inventoryChart() {
  const row = (section, label, sites) => {
    const groups = groupBy(sites, (site) => site.safety);
    const counts = SAFETIES.filter((safety) => groups.has(safety))
      .map((safety) => `${number(groups.get(safety).length)} ${safety}`);
    return [
      bar(label, sites, SAFETIES, (site) => site.safety, sites.length, () => jump(section)),
      el('p.breakdown', counts.join(' · ') || 'none listed'),
    ];
  };
  return chart('Checked', [], row('writes', 'Outgoing writes', writes), row('callbacks', 'Callbacks', callbacks));
}

/** Brings the charts and the tabs' links into line with the filters. */
function showState() {
  const weight = (group) => group.filter(isNew).length * findings.length + group.length;
  const largestFirst = ([, a], [, b]) => weight(b) - weight(a);
  const worstFirst = ([a], [b]) => HARMS.indexOf(a) - HARMS.indexOf(b);
  const charts = findings.length
    ? [findingsChart('harm', worstFirst), findingsChart('rule', largestFirst), findingsChart('module', largestFirst)]
    : [];
  byId('charts').replaceChildren(...charts, inventoryChart());
  for (const tab of byId('tabs').children) {
    tab.href = addressOf({ section: tab.dataset.section, filters: lists.get(tab.dataset.section).filters });
  }
}

function showSection(name) {
  const { node } = lists.get(name);
  if (byId('panel').firstChild !== node) byId('panel').replaceChildren(node);
  for (const tab of byId('tabs').children) tab.setAttribute('aria-current', tab.dataset.section === name);
}

function jump(name) {
  location.hash = name;
  byId('tabs').scrollIntoView();
}

/** Shows what the address names. */
function route() {
  const view = readAddress();
  const home = !findings.length && writes.length ? 'writes' : 'findings';
  const name = lists.has(view.section) ? view.section : home;
  showSection(name);
  lists.get(name).show(view);
  showState();
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches('input, select')) {
    if (event.key === 'Enter' && event.target.matches('input')) {
      event.preventDefault();
      document.querySelector('.row > summary')?.focus();
    }
  } else if (event.key === '/') {
    event.preventDefault();
    document.querySelector('input[type=search]')?.focus();
  } else if (event.key === 'j' || event.key === 'k') {
    const rows = [...document.querySelectorAll('details.row')].filter((row) => row.checkVisibility());
    const next = rows.indexOf(event.target.closest('details.row')) + (event.key === 'j' ? 1 : -1);
    rows[Math.max(0, next)]?.firstChild.focus();
  }
}

function setTheme(dark) {
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  byId('theme').textContent = dark ? 'Light' : 'Dark';
}

/** A browser may refuse storage to a page. The theme then lasts only as long as the page does. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function startTheme() {
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  const follow = () => {
    const chosen = withStorage((storage) => storage.getItem(THEME_KEY));
    setTheme(chosen ? chosen === 'dark' : prefersDark.matches);
  };
  follow();
  prefersDark.addEventListener('change', follow);
  byId('theme').addEventListener('click', () => {
    setTheme(document.documentElement.dataset.theme === 'light');
    withStorage((storage) => storage.setItem(THEME_KEY, document.documentElement.dataset.theme));
  });
}

function start() {
  startTheme();
  showVerdict();
  showAlerts();
  for (const [name, { section }] of lists) {
    byId('tabs').append(el('a', { 'data-section': name }, section.label, el('span', number(section.items.length))));
  }
  addEventListener('hashchange', route);
  document.addEventListener('keydown', onKey);
  route();
}

start();
