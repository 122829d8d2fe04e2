// Given the addresses of a small database and of one ten times its size.
import { startInstallation, type Installation } from '../api/installation';
import { atMost, printFigures, type Figure } from '../report';
import { calls, measureCallRate } from './callRate';
import { deltaBytes } from './deltaBytes';
import { measureEffect } from './effect';
import { Exchange } from './Exchange';
import { issueLogins } from './logins';
import { measurePlanning } from './planning';

const mostMegabytes = 300;
const [tenthUrl = '', wholeUrl = ''] = process.argv.slice(2);

async function serving<Result>(
  url: string,
  work: (portal: Installation) => Promise<Result>,
): Promise<Result> {
  const portal = await startInstallation(url);
  return work(portal).finally(() => portal.server.stop());
}

async function measureSwitch(portal: Installation): Promise<Figure[]> {
  const logins = await issueLogins(portal, calls);
  const exchange = new Exchange(portal);
  try {
    const started = performance.now();
    await exchange.start(logins.slice(-1));
    const firstStart = `${Math.round((performance.now() - started) / 1000)} s`;
    const figures = [
      ...(await measurePlanning(exchange.folder)),
      await measureEffect(portal),
      ...(await measureCallRate(exchange, logins)),
    ];
    const megabytes = exchange.peakMegabytes;
    return [
      ...figures,
      {
        name: "The agent's memory, at its peak",
        measured: `${Math.round(megabytes)} MB`,
        target: { text: `at most ${mostMegabytes}`, met: megabytes <= mostMegabytes },
      },
      {
        name: "From a new switch's start to its first call",
        measured: firstStart,
      },
    ];
  } finally {
    await exchange.stop();
  }
}

const small = await serving(tenthUrl, deltaBytes);
printFigures(
  await serving(wholeUrl, async (portal) => {
    const large = await deltaBytes(portal);
    return [
      ...(await measureSwitch(portal)),
      // The version is a few digits longer.
      atMost('The delta for one change, at ten times the customers', large / small, 1.01),
      { name: 'In bytes', measured: `${small} and ${large}` },
    ];
  }),
);
