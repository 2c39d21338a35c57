// What was checked: outgoing writes, callbacks, files and rules.

const SAFETIES = ['unsafe', 'undecided', 'unchecked', 'safe'];
const SAFETY_SIGNS = { unsafe: '✕', undecided: '?', unchecked: '–', safe: '✓' };

const sitesOf = (kind) => report.inventory
  .filter((site) => site.kind === kind)
  .sort((a, b) => SAFETIES.indexOf(a.safety) - SAFETIES.indexOf(b.safety));
const writes = sitesOf('write');
const callbacks = sitesOf('callback');
const files = ['unreadable', 'excluded', 'read', 'generated']
  .flatMap((state) => report.files[state].map((file) => ({ file, state })));

function sign(safety) {
  return el(`span.sign.${safety}`, { role: 'img', 'aria-label': safety }, SAFETY_SIGNS[safety]);
}

const question = (aspect) => el('span', el('b', `${capitalised(aspect.name)}: `), prose(aspect.detail));

function siteRow(site, others, note) {
  const summary = [
    badge(site.safety),
    el('span.title', site.title),
    el('span.meta', shortPlace(site)),
    el('span.aspects', site.aspects.map((aspect) =>
      el('span.aspect', sign(aspect.safety), question(aspect)))),
    note(site),
  ];
  return disclosure(`details.row.site.${site.safety}`, summary, () => el('div.evidence',
    el('div.file', el('div.caption', fullPlace(site)), excerpt(site, 2, 3)),
    el('ul.answers', site.aspects.map(answer))));
}

function answer(aspect) {
  const link = (section, entry, rule, text) => el('p.cause',
    el('a', { href: addressOf({ section, open: [anchorOf(entry)] }) }, rule), ' ', prose(text),
    !isNew(entry) && [' ', badge(entry.status, STATUS_LABELS[entry.status])]);
  const links = [
    aspect.findings.map((key) => findingsByFingerprint.get(key))
      .map((finding) => link('findings', finding, finding.ruleId, finding.message)),
    aspect.undecided.map((key) => undecidedByFingerprint.get(key))
      .map((site) => link('undecided', site, site.rule, `is undecided, because ${site.cause}.`)),
  ];
  return el(`li.${aspect.safety}`, sign(aspect.safety),
    el('div.step', question(aspect), aspect.evidence && shortPlace(aspect.evidence)),
    aspect.evidence && statement(aspect.evidence), links);
}

const sitesSection = (label, sites, noun) => ({
  label,
  items: sites,
  noun,
  facets: [
    { name: 'safety', all: 'Any verdict', of: (site) => site.safety },
    { name: 'module', all: 'All modules', of: (site) => site.module },
  ],
  fields: (site) => [['title', site.title], ['file', `${site.file}:${site.line}`], ...site.aspects.map((aspect) => [aspect.name, aspect.detail])],
  row: siteRow,
  empty: `No ${noun} was recognised, or the rules that look for one are off.`,
});

const FILES = {
  label: 'Files',
  items: files,
  noun: 'Java file',
  facets: [{ name: 'state', all: 'Any state', of: (file) => file.state }],
  fields: (file) => [['file', file.file]],
  row: (file) => el('div.row.plain', badge(file.state), fullPlace(file)),
  empty: 'No Java files were found.',
};

const findingsByRule = groupBy(findings, (finding) => finding.ruleId);

function ruleRow([id, rule]) {
  const found = findingsByRule.get(id);
  return el('div.row.plain', badge('read', 'ran'), el('span', el('b.rule', id), ' ', prose(rule.summary)),
    found && el('a', { href: addressOf({ section: 'findings', filters: { rule: id } }) }, count(found.length, 'finding')));
}

const RULES = {
  label: 'Rules',
  items: Object.entries(report.rules),
  noun: 'rule',
  facets: [],
  fields: ([id, rule]) => [['rule', id], ['summary', rule.summary]],
  row: ruleRow,
  empty: 'No rule was on.',
};
