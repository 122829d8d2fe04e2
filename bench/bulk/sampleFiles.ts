const firstCallMs = Date.UTC(2023, 0, 1);
const secondsApart = 60;

export function startOf(index: number): Date {
  return new Date(firstCallMs + index * secondsApart * 1000);
}

/** A Master.csv in UTC, of calls between these numbers and a great many others. */
export function* masterCsv(rows: number, ownNumbers: string[]): Generator<string> {
  for (let first = 0; first < rows; first += 1000) {
    const chunk = Array.from({ length: Math.min(1000, rows - first) }, (_, offset) =>
      row(first + offset, ownNumbers),
    );
    yield chunk.join('');
  }
}

function row(index: number, ownNumbers: string[]): string {
  const own = ownNumbers[index % ownNumbers.length];
  const other = `1646${2_000_000 + ((index * 7919) % 7_000_000)}`;
  const [src, dst] = index % 2 === 0 ? [other, own] : [own, other];
  const billsec = index % 5 === 0 ? 0 : 1 + (index % 600);
  const time = (seconds: number): string =>
    `"${new Date(startOf(index).getTime() + seconds * 1000).toISOString().slice(0, 19).replace('T', ' ')}"`;
  const cells = [
    `"","${src}","${dst}","default","""Caller"" <${src}>","PJSIP/trunk-${index.toString(16)}","PJSIP/101-1"`,
    '"Dial","PJSIP/101,30"',
    [time(0), billsec > 0 ? time(8) : '', time(8 + billsec), 8 + billsec, billsec].join(),
    `"${billsec > 0 ? 'ANSWERED' : 'NO ANSWER'}","DOCUMENTATION"`,
  ];
  return `${cells.join()}\n`;
}

const address = '"500 Congress Ave, Austin, TX 78701"';

export function* customersCsv(rows: number): Generator<string> {
  yield 'name,email,address\n';
  for (let index = 0; index < rows; index++) yield `Customer ${index},${index}@bench.example,${address}\n`;
}

/** 25 seats each for the first of those customers. */
export function* seatsCsv(rows: number): Generator<string> {
  yield 'email,name,extension,number,mac,model,address\n';
  for (let index = 0; index < rows; index++) {
    const [email, serial] = [`${Math.floor(index / 25)}@bench.example`, String(index).padStart(4, '0')];
    yield `${email},Seat ${index},${101 + (index % 25)},512888${serial},02005E88${serial},T54W,${address}\n`;
  }
}
