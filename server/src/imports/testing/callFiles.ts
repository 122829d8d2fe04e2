/** A row of Asterisk's Master.csv. */
export function asteriskRow({
  src = '',
  dst = '',
  start = '2026-03-01 09:00:00',
  name = 'Ada Núñez',
  channel = 'PJSIP/trunk-0000001a',
  app = 'Dial',
  disposition = 'ANSWERED',
  billsec = 60,
}): string[] {
  const times = [start, disposition === 'ANSWERED' ? start : '', start, String(billsec + 5), String(billsec)];
  const parties = ['', src, dst, 'default', `"${name}" <${src}>`, channel, 'PJSIP/101-0000001b'];
  return [...parties, app, 'PJSIP/101,30,tT', ...times, disposition, 'DOCUMENTATION'];
}

/** A row of FreeSWITCH's default CSV. */
export function freeSwitchRow({
  from = '',
  to = '',
  cause = 'NORMAL_CLEARING',
  billsec = 60,
  uuid = 'a-1',
}): string[] {
  const start = '2026-07-01 09:00:00';
  const times = [start, billsec > 0 ? start : '', start, String(billsec + 5), String(billsec)];
  return ['Ada Núñez', from, to, 'default', ...times, cause, uuid, '', '', 'PCMU', 'PCMU'];
}

const masterColumns =
  'accountcode,src,dst,dcontext,clid,channel,dstchannel,lastapp,lastdata,calldate,answer,end,duration,billsec,disposition,amaflags';
const customColumns =
  'clid,src,dst,dcontext,channel,dstchannel,lastapp,lastdata,calldate,answer,end,duration,billsec,disposition,amaflags,accountcode,uniqueid,userfield';

export const freePbxHeader =
  'calldate,clid,src,dst,dcontext,channel,dstchannel,lastapp,lastdata,duration,billsec,disposition,amaflags,accountcode,uniqueid,userfield,did,cnum,cnam,outbound_cnum,linkedid'.split(
    ',',
  );

type Call = Parameters<typeof asteriskRow>[0] & Record<string, string | number>;

function inColumns(columns: string[], call: Call): string[] {
  const master = asteriskRow(call);
  return columns.map((name) => master[masterColumns.split(',').indexOf(name)] ?? String(call[name] ?? ''));
}

/** A row of FreePBX's call report. */
export const freePbxRow = (call: Call) => inColumns(freePbxHeader, call);

/** A row of Asterisk's cdr-custom/Master.csv. */
export const customRow = (call: Call) => inColumns(customColumns.split(','), call);
