// The verdict, the charts, the tabs and the keys.

const CHART_ROWS = 6;
const SECTIONS = new Map([
  ['findings', { label: 'Findings', size: findings.length, build: findingsList }],
  ['writes', { label: 'Writes', size: writes.length, build: () => sitesList(writes, 'outgoing write') }],
  ['callbacks', { label: 'Callbacks', size: callbacks.length, build: () => sitesList(callbacks, 'callback') }],
  ['undecided', { label: 'Undecided', size: report.undecided.length, build: undecidedList }],
  ['files', { label: 'Files', size: files.length, build: filesList }],
]);

function showVerdict() {
  const { summary } = report;
  const totals = [
    `${count(summary.filesSeen, 'Java file')} (${number(summary.filesParsed)} parsed)`,
    count(Object.keys(report.rules).length, 'rule'),
    summary.baselined && `${number(summary.baselined)} baselined`,
    summary.since && `${number(summary.preexisting)} already at ${summary.since}`,
    summary.suppressed && `${number(summary.suppressed)} suppressed`,
    { error: 'errors fail the check', warning: 'warnings fail the check', never: 'no finding fails the check' }[summary.failOn],
  ];
  byId('verdict').classList.add(summary.verdict);
  byId('tally').textContent = `with ${report.tally}`;
  byId('totals').textContent = visible(totals.filter(Boolean).join(' · '));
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
function bar(label, items, classes, classOf, full, onclick) {
  const groups = groupBy(items, classOf);
  const present = classes.filter((name) => groups.has(name));
  const segments = present.map((name) => {
    const segment = el(`span.${name}`);
    segment.style.width = `${(100 * groups.get(name).length) / full}%`;
    return segment;
  });
  const title = `${label}: ${present.map((name) => `${groups.get(name).length} ${name}`).join(', ') || 'none'}`;
  return el('button.bar', { type: 'button', title, 'aria-label': title, onclick },
    el('span.label', label), el('span.track', segments), el('span.value', number(items.length)));
}

function chart(title, classes, ...content) {
  const legend = classes.map((name) => el('span', el(`i.${name}`), name));
  return el('div.chart', el('div.head', el('h2', title), el('span.legend', legend)), content);
}

function findingsChart(facet, keyOf) {
  const weight = (group) => group.filter(isNew).length * findings.length + group.length;
  const groups = [...groupBy(findings, keyOf)].sort(([, a], [, b]) => weight(b) - weight(a));
  const full = Math.max(...groups.map(([, group]) => group.length));
  const bars = groups.map(([key, group]) =>
    bar(key, group, TONES, toneOf, full, () => jump('findings', { [facet]: key })));
  const rest = bars.length > CHART_ROWS ? bars.splice(CHART_ROWS - 1) : [];
  const tones = TONES.filter((tone) => findings.some((finding) => toneOf(finding) === tone));
  return chart(`By ${facet}`, tones, bars,
    rest.length > 0 && disclosure('details.rest', `${count(rest.length, `more ${facet}`)}`, () => rest));
}

function inventoryChart() {
  const row = (section, label, sites) => {
    const groups = groupBy(sites, (site) => site.safety);
    const counts = SAFETIES.filter((safety) => groups.has(safety))
      .map((safety) => `${number(groups.get(safety).length)} ${safety}`);
    return [
      bar(label, sites, SAFETIES, (site) => site.safety, sites.length, () => jump(section, {})),
      el('p.breakdown', counts.join(' · ') || 'none listed'),
    ];
  };
  return chart('Checked', SAFETIES, row('writes', 'Outgoing writes', writes), row('callbacks', 'Callbacks', callbacks));
}

function showCharts() {
  if (findings.length) {
    byId('charts').append(
      findingsChart('rule', (finding) => finding.ruleId),
      findingsChart('module', (finding) => finding.module));
  }
  byId('charts').append(inventoryChart());
}

function showSection(name) {
  const section = SECTIONS.get(name);
  section.list ??= section.build();
  if (byId('panel').firstChild !== section.list.node) byId('panel').replaceChildren(section.list.node);
  for (const tab of byId('tabs').children) tab.setAttribute('aria-current', tab.hash === `#${name}`);
  return section.list;
}

function jump(name, filters) {
  location.hash = name;
  showSection(name).choose?.(filters);
  byId('tabs').scrollIntoView();
}

/** Shows what the address names: a section or a finding. */
function route() {
  const anchor = location.hash.slice(1);
  const finding = findingsByAnchor.get(anchor);
  const home = !findings.length && writes.length ? 'writes' : 'findings';
  const list = showSection(SECTIONS.has(anchor) ? anchor : finding ? 'findings' : home);
  if (finding) {
    const row = list.reveal(finding);
    row.expand();
    row.scrollIntoView();
    row.firstChild.focus({ preventScroll: true });
  }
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
    const rows = [...document.querySelectorAll('details.row')];
    const next = rows.indexOf(event.target.closest('details.row')) + (event.key === 'j' ? 1 : -1);
    rows[Math.max(0, next)]?.firstChild.focus();
  }
}

function setTheme(dark) {
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  byId('theme').textContent = dark ? 'Light' : 'Dark';
}

function start() {
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  setTheme(prefersDark.matches);
  prefersDark.addEventListener('change', () => setTheme(prefersDark.matches));
  byId('theme').addEventListener('click', () => setTheme(document.documentElement.dataset.theme === 'light'));
  showVerdict();
  showAlerts();
  showCharts();
  for (const [name, { label, size }] of SECTIONS) {
    byId('tabs').append(el('a', { href: `#${name}` }, label, el('span', number(size))));
  }
  addEventListener('hashchange', route);
  document.addEventListener('keydown', onKey);
  route();
}

start();
