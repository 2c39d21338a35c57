// The sites without a verdict, by the cause that leaves them open.

const undecided = [...report.undecided].sort(byRank);
const undecidedByFingerprint = new Map(undecided.map((site) => [site.fingerprint, site]));

function undecidedRow(site, others, note, isBeneath = false) {
  const summary = [
    badge('undecided'),
    el('span.title', prose(isBeneath ? site.reason : `Because ${site.cause}`)),
    el('span.meta',
      sitesBadge(others), el('span.rule', site.rule), shortPlace(site),
      !isNew(site) && badge(site.status, STATUS_LABELS[site.status]),
      el('code.preview', site.code)),
    note(site),
  ];
  const rows = () => others.map((other) => undecidedRow(other, [], note, true));
  return entryRow('doubt.undecided', site, summary, () => undecidedBody(site), { count: others.length, rows });
}

function undecidedBody(site) {
  const steps = [...site.trace, { ...site.lostAt, message: `sight is lost here: ${site.cause}` }];
  return [
    el('p.reason', prose(site.reason), site.excuse && [' ', el('b', `${capitalised(STATUS_LABELS[site.status])}: `), site.excuse]),
    evidence(site, steps, 'undecided'),
    el('aside.advice',
      site.model && el('div.fix', el('h3', 'To settle it'), el('p', 'Add this to faultline.yml:'), el('code.model', site.model)),
      isNew(site) && suppression('To accept it', site, site.rule)),
  ];
}

const UNDECIDED = {
  label: 'Undecided',
  items: undecided,
  noun: 'undecided site',
  facets: [
    { name: 'rule', all: 'All rules', of: (site) => site.rule },
    { name: 'module', all: 'All modules', of: (site) => site.module },
    { name: 'status', all: 'Any status', of: (site) => STATUS_LABELS[site.status] },
  ],
  fields: (site) => [['cause', site.cause], ['message', site.reason], ['rule', site.rule], ...placeFields(site), ['model', site.model]],
  cause: (site) => site.cause,
  row: undecidedRow,
  empty: 'No site was left without a verdict.',
};
