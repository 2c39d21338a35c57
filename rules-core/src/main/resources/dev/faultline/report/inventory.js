// What was checked: outgoing writes, callbacks, undecided sites and files.

const SAFETIES = ['unsafe', 'undecided', 'safe'];
const SAFETY_SIGNS = { unsafe: '✕', undecided: '?', safe: '✓' };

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

function siteRow(site) {
  const summary = [
    badge(site.safety),
    el('span.title', site.title),
    el('span.meta', shortPlace(site)),
    el('span.aspects', site.aspects.map((aspect) =>
      el('span.aspect', sign(aspect.safety), question(aspect)))),
  ];
  return disclosure(`details.row.site.${site.safety}`, summary, () => el('div.evidence',
    el('div.file', el('div.caption', fullPlace(site)), excerpt(site, 2, 3)),
    el('ul.answers', site.aspects.map(answer))));
}

function answer(aspect) {
  const links = aspect.findings.map((fingerprint) => {
    const finding = findingsByAnchor.get(anchorOf({ fingerprint }));
    return el('p.cause', el('a', { href: `#${anchorOf(finding)}` }, finding.ruleId), ' ', prose(finding.message),
      !isNew(finding) && [' ', badge(finding.status, STATUS_LABELS[finding.status])]);
  });
  return el(`li.${aspect.safety}`, sign(aspect.safety),
    el('div.step', question(aspect), aspect.evidence && shortPlace(aspect.evidence)),
    aspect.evidence && statement(aspect.evidence), links);
}

function sitesList(sites, noun) {
  return filteredList({
    items: sites,
    noun,
    facets: [
      { name: 'safety', all: 'Any verdict', of: (site) => site.safety },
      { name: 'module', all: 'All modules', of: (site) => site.module },
    ],
    text: (site) => [site.title, `${site.file}:${site.line}`, ...site.aspects.map((aspect) => aspect.detail)],
    row: siteRow,
    empty: `No ${noun} was recognised, or the rules that look for one are off.`,
  });
}

function undecidedList() {
  return filteredList({
    items: report.undecided,
    noun: 'undecided site',
    facets: [],
    text: (site) => [site.reason, `${site.file}:${site.line}`],
    row: (site) => el('div.row.plain', badge('undecided'), el('span', prose(capitalised(site.reason)), el('br'), fullPlace(site))),
    empty: 'No site was left without a verdict.',
  });
}

function filesList() {
  return filteredList({
    items: files,
    noun: 'Java file',
    facets: [{ name: 'state', all: 'Any state', of: (file) => file.state }],
    text: (file) => [file.file],
    row: (file) => el('div.row.plain', badge(file.state), fullPlace(file)),
    empty: 'No Java files were found.',
  });
}
