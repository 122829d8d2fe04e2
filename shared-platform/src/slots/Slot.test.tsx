import { Box, loadable, useReadOnly } from '@patchbay/shared-ui/core';
import { useQueryClient } from '@tanstack/react-query';
import { screen, waitFor } from '@testing-library/react';
import { useEffect, useState } from 'react';
import { Link, useLocation } from 'react-router';
import { createParcel } from '../parcel';
import { useSession } from '../platform';
import { renderScreen } from '../testing';
import { Slot } from './Slot';

const slot = 'customer.section/v1';

function Host({ copies }) {
  const [customerId, setCustomerId] = useState('ann');
  const [isShown, setShown] = useState(true);
  return (
    <>
      <button onClick={() => setCustomerId('bob')}>Next customer</button>
      <button onClick={() => setShown(!isShown)}>Toggle</button>
      {isShown &&
        Array.from({ length: copies }, (_, key) => <Slot key={key} name={slot} props={{ customerId }} />)}
    </>
  );
}

function renderSlot(kind, fetches, { copies = 1, ...options } = {}) {
  const contributions = fetches.map((fetch, index) => ({
    key: `${index}`,
    remote: `mf-${index}`,
    kind,
    source: loadable(fetch),
  }));
  const view = renderScreen(<Host copies={copies} />, { ...options, slots: { [slot]: contributions } });
  return { ...view, press: (name) => view.user.click(screen.getByText(name)) };
}

const Greeting = ({ customerId }) => (
  <Box as="p" color="fg.muted">
    Hello {customerId}
  </Box>
);

// React logs each error that a boundary catches.
const expectErrors = () => jest.spyOn(console, 'error').mockImplementation(() => {});
afterEach(() => jest.restoreAllMocks());

describe.each([
  ['component', (Component) => async () => Component],
  ['parcel', (Component) => async () => createParcel(Component)],
])('a %s', (kind, of) => {
  test('follows its props without losing its state, and is cleaned up when it goes', async () => {
    const life = [];
    function Tracked(props) {
      useEffect(() => {
        life.push('mounted');
        return () => void life.push('unmounted');
      }, []);
      return <Greeting {...props} />;
    }
    const { press } = renderSlot(kind, [of(Tracked)]);
    await screen.findByText('Hello ann');
    await press('Next customer');
    await screen.findByText('Hello bob');
    expect(life).toEqual(['mounted']);
    await press('Toggle');
    await waitFor(() => expect(life).toEqual(['mounted', 'unmounted']));
  });

  test("has the shell's session and cache", async () => {
    const clients = new Set();
    function Who() {
      clients.add(useQueryClient());
      return `${useSession().user.first_name} ${useReadOnly() ? 'reads' : 'writes'}`;
    }
    const contributions = [{ key: 'who', remote: 'mf-who', kind, source: loadable(of(Who)) }];
    renderScreen(
      <>
        <p>
          <Who />
        </p>
        <Slot name={slot} props={{ customerId: 'ann' }} />
      </>,
      { user: { read_only: true }, slots: { [slot]: contributions } },
    );
    await waitFor(() => expect(screen.getAllByText('Sam reads')).toHaveLength(2));
    expect(clients.size).toBe(1);
  });

  test("navigates with the shell's router, and hears of it", async () => {
    const Where = () => <Link to="/plans?page=2">At {useLocation().pathname}</Link>;
    const { user, currentUrl } = renderSlot(kind, [of(Where)]);
    await user.click(await screen.findByRole('link', { name: 'At /' }));
    await screen.findByRole('link', { name: 'At /plans' });
    expect(currentUrl()).toBe('/plans?page=2');
  });

  test('can be on the page twice', async () => {
    const { press } = renderSlot(kind, [of(Greeting)], { copies: 2 });
    await press('Next customer');
    await waitFor(() => expect(screen.getAllByText('Hello bob')).toHaveLength(2));
  });

  test('adds no style rules by coming and going', async () => {
    const countRules = () =>
      [...document.styleSheets].reduce((sum, { cssRules }) => sum + cssRules.length, 0);
    const { press } = renderSlot(kind, [of(Greeting)]);
    await screen.findByText('Hello ann');
    const rules = countRules();
    expect(rules).toBeGreaterThan(0);
    for (let round = 0; round < 3; round++) {
      await press('Toggle');
      await press('Toggle');
      await screen.findByText('Hello ann');
    }
    expect(countRules()).toBe(rules);
  });

  test('that throws shows Retry and leaves its neighbours', async () => {
    expectErrors();
    let isBroken = true;
    function Fragile() {
      if (isBroken) throw new Error('No axis.');
      return <p>Mended</p>;
    }
    const { press } = renderSlot(kind, [of(Fragile), of(Greeting)]);
    expect(await screen.findByRole('alert')).toHaveTextContent(/mf-0.*No axis\./);
    const neighbour = await screen.findByText('Hello ann');
    isBroken = false;
    await press('Retry');
    await screen.findByText('Mended');
    expect(neighbour).toBeVisible();
  });

  test('that cannot be fetched is fetched again on Retry', async () => {
    expectErrors();
    const { press } = renderSlot(kind, [jest.fn(of(Greeting)).mockRejectedValueOnce(new Error('Offline.'))]);
    await screen.findByText('Offline.');
    await press('Retry');
    expect(await screen.findByText('Hello ann')).toBeVisible();
  });
});

describe('a parcel without React', () => {
  const draw = async ({ domElement, host }) =>
    void (domElement.textContent = `Plain ${host.props.customerId}`);
  const plain = (changes) => async () => ({
    bootstrap: async () => {},
    mount: draw,
    update: draw,
    unmount: async () => {},
    ...changes,
  });

  test('is mounted and updated', async () => {
    const { press } = renderSlot('parcel', [plain()]);
    await screen.findByText('Plain ann');
    await press('Next customer');
    expect(await screen.findByText('Plain bob')).toBeVisible();
  });

  test('is unmounted even if it was taken away while mounting', async () => {
    let finishMounting;
    const mount = () => new Promise((resolve) => (finishMounting = resolve));
    const unmount = jest.fn(async () => {});
    const { press } = renderSlot('parcel', [plain({ mount, unmount })]);
    await waitFor(() => expect(finishMounting).toBeDefined());
    await press('Toggle');
    finishMounting();
    await waitFor(() => expect(unmount).toHaveBeenCalledTimes(1));
  });

  test.each(['bootstrap', 'mount', 'update'])('shows a failure of its %s', async (step) => {
    expectErrors();
    const { press } = renderSlot('parcel', [
      plain({ [step]: () => Promise.reject(new Error('No canvas.')) }),
    ]);
    if (step === 'update') await screen.findByText('Plain ann');
    await press('Next customer');
    expect(await screen.findByRole('alert')).toHaveTextContent('No canvas.');
  });
});

test('an empty slot says so only if it is required', () => {
  renderScreen(
    <>
      <Slot name="dashboard.card/v1" props={{}} />
      <Slot name={slot} props={{ customerId: 'ann' }} required />
    </>,
  );
  expect(screen.getByText(/is not deployed/)).toHaveTextContent(slot);
});
