import type { Log, Releases } from './operatorApi';

export function releaseTable({ data }: Releases): string {
  const rows = data.map((release) => [
    release.name,
    release.version,
    release.state,
    `${release.share}%`,
    `${Math.ceil(release.size / 1000)} kB`,
    String(release.load_failures),
    String(release.render_failures),
    String(release.other_failures),
    release.url ?? release.origin,
  ]);
  const failures = data.flatMap(({ name, version, last_failure }) =>
    last_failure === null ? [] : `Last failure of ${name} ${version}: ${last_failure}`,
  );
  const withdrawals = data.flatMap(({ name, version, withdrawn_for: resellers }) =>
    resellers.length > 0
      ? `${name} ${version} has been withdrawn for the reseller ${resellers.join(', ')}.`
      : [],
  );
  const header = [
    'REMOTE',
    'VERSION',
    'STATE',
    'USERS',
    'SIZE',
    'LOAD FAILURES',
    'RENDER FAILURES',
    'OTHER FAILURES',
    'SOURCE',
  ];
  return [table([header, ...rows]), [...failures, ...withdrawals].join('\n')].filter(Boolean).join('\n\n');
}

export function logTable({ data }: Log): string {
  const rows = data.map(({ created_at, name, action, operator, detail }) => [
    created_at,
    name,
    action,
    operator,
    detail,
  ]);
  return table([['TIME', 'REMOTE', 'ACTION', 'BY', 'CHANGE'], ...rows]);
}

function table(rows: string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
