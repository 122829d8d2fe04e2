import { Remotes, timeLimitMs } from './Remotes';

const release = (name, more = {}) => ({
  name,
  version: '2.0.0',
  routes: [],
  slots: [],
  modules: {},
  ...more,
});
const withPage = (module: string, more = {}) =>
  release('mf-devices', {
    routes: [{ path: '/devices', role: 'staff', module }],
    modules: { [module]: {} },
    ...more,
  });
const devices = withPage('DevicesPage');

function remotesOf(releases, loadExposed) {
  const report = jest.fn();
  const remotes = new Remotes(releases, {
    loadExposed,
    report,
    used: () => undefined,
    failureText: () => 'Failed',
  });
  return {
    remotes,
    reported: () =>
      report.mock.calls.map(
        ([{ suspects, kind, isShared }]) => `${suspects.version} ${kind}${isShared ? ' shared' : ''}`,
      ),
  };
}

afterEach(() => void jest.useRealTimers());

test('a module is fetched when first asked for, and only once', async () => {
  const load = jest.fn(async () => 'page');
  const { remotes } = remotesOf([devices], load);
  const module = remotes.module(devices, 'DevicesPage');
  expect(load).not.toHaveBeenCalled();

  await Promise.all([module.load(), remotes.module(devices, 'DevicesPage').load()]);
  expect([module.value, load.mock.calls.length]).toEqual(['page', 1]);
});

test('one that hangs fails at the time limit, and the next try is a new attempt', async () => {
  jest.useFakeTimers();
  const load = (_release, _name, attempt) =>
    attempt === 0 ? new Promise(() => undefined) : Promise.resolve('page');
  const module = remotesOf([devices], load).remotes.module(devices, 'DevicesPage');

  const hanging = module.load();
  jest.advanceTimersByTime(timeLimitMs);
  await expect(hanging).rejects.toThrow('Failed');
  await expect(module.load()).resolves.toBe('page');
});

test('a missing export is a failure, and is reported', async () => {
  const { remotes, reported } = remotesOf([devices], async () => undefined);
  await expect(remotes.module(devices, 'DevicesPage').load()).rejects.toThrow('Failed');
  expect(reported()).toEqual(['2.0.0 load']);
});

describe('a release that fails to load', () => {
  const onlyOld = async ({ version }, module) =>
    version === '1.0.0' ? module : Promise.reject(new Error('Broken'));

  test.each(['DevicesPage', 'OldName'])("gives way to the previous one's %s", async (oldName) => {
    const broken = { ...devices, previous: withPage(oldName, { version: '1.0.0' }) };
    const { remotes, reported } = remotesOf([broken], onlyOld);
    const module = remotes.module(broken, 'DevicesPage');
    await expect(module.load()).resolves.toBe(oldName);
    remotes.failedToRender(module, new Error('Later'));
    expect(reported()).toEqual(['2.0.0 load', '1.0.0 render']);
  });

  test('is not waited for again', async () => {
    const slots = [{ slot: 'dashboard.card/v1', kind: 'parcel', module: 'Card' }];
    const broken = { ...devices, slots, previous: { ...devices, slots, version: '1.0.0' } };
    const { remotes, reported } = remotesOf([broken], onlyOld);
    for (const name of ['DevicesPage', 'Card']) await remotes.module(broken, name).load();
    expect(reported()).toEqual(['2.0.0 load']);
  });

  test('is not blamed if the previous one fails too', async () => {
    const broken = { ...devices, previous: { ...devices, version: '1.0.0' } };
    const { remotes, reported } = remotesOf([broken], () => Promise.reject(new Error('Offline')));
    await expect(remotes.module(broken, 'DevicesPage').load()).rejects.toThrow('Failed');
    expect(reported()).toEqual(['2.0.0 load shared', '1.0.0 load shared']);
  });

  test('has nothing to fall back to for a page that is new', async () => {
    const broken = { ...devices, previous: release('mf-devices', { version: '1.0.0' }) };
    await expect(remotesOf([broken], onlyOld).remotes.module(broken, 'DevicesPage').load()).rejects.toThrow(
      'Failed',
    );
  });
});

test("a slot's contributions come in their order, whichever remote makes them", () => {
  const section = (module, order) => ({ slot: 'customer.section/v1', kind: 'component', module, order });
  const card = { slot: 'dashboard.card/v1', kind: 'parcel', module: 'Card' };
  const releases = [
    release('mf-devices', { slots: [section('Devices', 30), card] }),
    release('mf-lines', { slots: [section('Lines', 10)] }),
  ];
  const contributions = remotesOf(releases, jest.fn()).remotes.contributionsTo('customer.section/v1');
  expect(contributions.map(({ key }) => key)).toEqual(['mf-lines/Lines', 'mf-devices/Devices']);
});
