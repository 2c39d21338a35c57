// The list of findings.

const STATUS_LABELS = {
  new: 'new', baselined: 'baselined', preexisting: 'pre-existing', suppressed: 'suppressed',
};
const isNew = (finding) => finding.status === 'new';
const toneOf = (finding) => (isNew(finding) ? finding.level : 'excused');
const TONES = ['error', 'warning', 'excused'];

const findings = [...report.findings, ...report.excused]
  .sort((a, b) => TONES.indexOf(toneOf(a)) - TONES.indexOf(toneOf(b)));
const findingsByAnchor = new Map(findings.map((finding) => [anchorOf(finding), finding]));

function anchorOf(finding) {
  return `finding-${finding.fingerprint}`;
}

function findingRow(finding) {
  const summary = [
    badge(finding.level),
    el('span.title', prose(finding.message)),
    el('span.meta',
      el('span.rule', finding.ruleId),
      shortPlace(finding),
      report.excused.length > 0 && badge(finding.status, STATUS_LABELS[finding.status]),
      el('code.preview', finding.code)),
  ];
  const row = disclosure(`details.row.finding.${toneOf(finding)}`, summary, () => findingBody(finding));
  row.dataset.anchor = anchorOf(finding);
  return row;
}

function findingBody(finding) {
  const link = el('a.permalink', { href: `#${anchorOf(finding)}` }, 'Link');
  return [
    finding.reason && el('p.reason', el('b', `${capitalised(STATUS_LABELS[finding.status])}: `), finding.reason),
    el('div.evidence',
      el('div.file', el('div.caption', fullPlace(finding), link), excerpt(finding, 2, 3)),
      finding.trace.length > 0 && [el('h3', 'Trace'), el('ol.trace', finding.trace.map(traceStep))]),
    advice(finding),
  ];
}

function traceStep(step) {
  return el('li', el('div.step', el('span', prose(step.message)), shortPlace(step)), statement(step));
}

function advice(finding) {
  const rule = report.rules[finding.ruleId];
  const good = Object.hasOwn(report.examples, finding.ruleId) && report.examples[finding.ruleId];
  return [
    el('aside.advice',
      finding.fix && el('div.fix', el('h3', 'Fix'), el('p', prose(finding.fix))),
      rule.why && el('div', el('h3', 'Why it matters'), el('p', prose(rule.why), rule.cwe && ` (CWE-${rule.cwe})`)),
      isNew(finding) && el('div', el('h3', 'If it is intended'),
        el('code.comment', `${finding.file.endsWith('.java') ? '//' : '#'} faultline:ignore ${finding.ruleId} `,
          el('span', '-- reason')))),
    good && disclosure('details.example', 'An example that passes', () => example(good)),
  ];
}

function findingsList() {
  const list = filteredList({
    items: findings,
    noun: 'finding',
    facets: [
      { name: 'rule', all: 'All rules', of: (finding) => finding.ruleId },
      { name: 'level', all: 'All levels', of: (finding) => finding.level },
      { name: 'module', all: 'All modules', of: (finding) => finding.module },
      { name: 'status', all: 'Any status', of: (finding) => STATUS_LABELS[finding.status] },
    ],
    text: (finding) => [
      finding.ruleId, finding.message, `${finding.file}:${finding.line}`, finding.member, finding.code,
      finding.reason, ...finding.trace.flatMap((step) => [step.message, step.file]),
    ],
    row: findingRow,
    empty: 'No findings. The other sections show what was checked.',
  });
  list.node.querySelector('.finding')?.expand();
  return list;
}
