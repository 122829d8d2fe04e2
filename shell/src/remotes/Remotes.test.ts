import { Remotes, timeLimitMs } from './Remotes';

const release = (name, slots = []) => ({ name, version: '1.0.0-abc', slots });
const devices = release('mf-devices');

beforeEach(() => void jest.spyOn(console, 'warn').mockImplementation(() => undefined));
afterEach(() => void jest.useRealTimers());

test('a module is fetched when first asked for, and only once', async () => {
  const load = jest.fn(async () => 'page');
  const remotes = new Remotes([devices], load, () => 'Failed');
  const module = remotes.module(devices, 'DevicesPage');
  expect(load).not.toHaveBeenCalled();

  await Promise.all([module.load(), remotes.module(devices, 'DevicesPage').load()]);
  expect([module.value, load.mock.calls.length]).toEqual(['page', 1]);
});

test('one that hangs fails at the time limit, and the next try is a new attempt', async () => {
  jest.useFakeTimers();
  const load = jest.fn((_release, _name, attempt) =>
    attempt === 0 ? new Promise(() => undefined) : Promise.resolve('page'),
  );
  const module = new Remotes([devices], load, () => 'Failed').module(devices, 'DevicesPage');

  const hanging = module.load();
  jest.advanceTimersByTime(timeLimitMs);
  await expect(hanging).rejects.toThrow('Failed');
  await expect(module.load()).resolves.toBe('page');
});

test('a missing export is a failure', async () => {
  const remotes = new Remotes(
    [devices],
    async () => undefined,
    () => 'Failed',
  );
  await expect(remotes.module(devices, 'DevicesPage').load()).rejects.toThrow('Failed');
});

test("a slot's contributions come in their order, whichever remote makes them", () => {
  const section = (module, order) => ({ slot: 'customer.section/v1', kind: 'component', module, order });
  const card = { slot: 'dashboard.card/v1', kind: 'parcel', module: 'Card' };
  const releases = [
    release('mf-devices', [section('Devices', 30), card]),
    release('mf-lines', [section('Lines', 10)]),
  ];
  const contributions = new Remotes(releases, jest.fn(), String).contributionsTo('customer.section/v1');
  expect(contributions.map(({ key }) => key)).toEqual(['mf-lines/Lines', 'mf-devices/Devices']);
});
