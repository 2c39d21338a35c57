// The list of findings: the worst first, and those of one cause together.

const STATUS_LABELS = {
  new: 'new', baselined: 'baselined', preexisting: 'pre-existing', suppressed: 'suppressed',
};
const isNew = (finding) => finding.status === 'new';
const toneOf = (finding) => (isNew(finding) ? finding.level : 'excused');
const TONES = ['error', 'warning', 'excused'];
const byRank = (a, b) => a.rank - b.rank;

const findings = [...report.findings, ...report.excused].sort(byRank);
const findingsByFingerprint = new Map(findings.map((finding) => [finding.fingerprint, finding]));

function findingRow(finding, others, note) {
  const summary = [
    badge(finding.level),
    el('span.title', prose(finding.message)),
    el('span.meta',
      el('span.harm', { title: finding.harmReason }, finding.harm),
      sitesBadge(others),
      el('span.rule', finding.ruleId),
      shortPlace(finding),
      report.excused.length > 0 && badge(finding.status, STATUS_LABELS[finding.status]),
      el('code.preview', finding.code)),
    note(finding),
  ];
  const rows = () => others.map((other) => findingRow(other, [], note));
  return entryRow(`finding.${toneOf(finding)}`, finding, summary, () => findingBody(finding), { count: others.length, rows });
}

function findingBody(finding) {
  const good = Object.hasOwn(report.examples, finding.ruleId) && report.examples[finding.ruleId];
  const hunks = report.diffs[finding.fingerprint];
  return [
    finding.reason && el('p.reason', el('b', `${capitalised(STATUS_LABELS[finding.status])}: `), finding.reason),
    evidence(finding, finding.trace, 'findings', hunks && [el('h3', 'What faultline fix would change'), hunks.map(diff)]),
    advice(finding),
    good && disclosure('details.example', 'An example that passes', () => example(good)),
  ];
}

/** An entry's code with its link, and the steps that lead there. */
function evidence(entry, steps, section, ...rest) {
  const code = widenable(entry, () => excerpt(entry, 2, 3));
  const link = copyLink({ section, filters: readAddress().filters, open: [anchorOf(entry)] });
  return el('div.evidence',
    el('div.file', el('div.caption', fullPlace(entry), code.button, link), code.node),
    steps.length > 0 && [el('h3', 'Trace'), el('ol.trace', steps.map(traceStep))],
    rest);
}

function traceStep(step) {
  const code = widenable(step, () => statement(step));
  return el('li', el('div.step', el('span', prose(step.message)), code.button, shortPlace(step)), code.node);
}

function advice(finding) {
  const rule = report.rules[finding.ruleId];
  return el('aside.advice',
    finding.fix && el('div.fix', el('h3', 'Fix'), el('p', prose(finding.fix))),
    el('div', el('h3', `Harm: ${finding.harm}`), el('p', finding.harmReason)),
    rule.why && el('div', el('h3', 'Why it matters'), el('p', prose(rule.why), rule.cwe && ` (CWE-${rule.cwe})`)),
    finding.ifFalseAlarm && el('div', el('h3', 'If it is a false alarm'), el('p', prose(finding.ifFalseAlarm))),
    isNew(finding) && suppression('If it is intended', finding, finding.ruleId));
}

function suppression(title, at, rule) {
  return el('div', el('h3', title),
    el('code.comment', `${at.file.endsWith('.java') ? '//' : '#'} faultline:ignore ${rule} `, el('span', '-- reason')));
}

function placeFields(entry) {
  return [
    ['file', `${entry.file}:${entry.line}`], ['code', entry.code], ['member', entry.member],
    ...entry.trace.flatMap((step) => [['trace', step.message], ['trace', `${step.file}:${step.line}`]]),
  ];
}

const FINDINGS = {
  label: 'Findings',
  items: findings,
  noun: 'finding',
  facets: [
    { name: 'harm', all: 'Any harm', of: (finding) => finding.harm },
    { name: 'rule', all: 'All rules', of: (finding) => finding.ruleId },
    { name: 'level', all: 'All levels', of: (finding) => finding.level },
    { name: 'module', all: 'All modules', of: (finding) => finding.module },
    { name: 'status', all: 'Any status', of: (finding) => STATUS_LABELS[finding.status] },
  ],
  fields: (finding) => [['message', finding.message], ['rule', finding.ruleId], ...placeFields(finding), ['reason', finding.reason]],
  cause: (finding) => `${isNew(finding)} ${finding.cause}`,
  row: findingRow,
  opensFirst: true,
  empty: 'No findings. The other sections show what was checked.',
};
