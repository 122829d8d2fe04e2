import { act, screen } from '@testing-library/react';
import { useState } from 'react';
import { pending, renderUi } from '../../testing/renderUi';
import { Deferred } from './Deferred';
import { loadable } from './loadable';

const retry = () => screen.getByRole('button', { name: 'Retry' });

// React logs each error that a boundary catches.
beforeEach(() => jest.spyOn(console, 'error').mockImplementation(() => {}));
afterEach(() => jest.restoreAllMocks());

function renderSwitching(first, second) {
  function Switching() {
    const [source, setSource] = useState(first);
    return (
      <>
        <button onClick={() => setSource(second)}>Switch</button>
        <Deferred source={source}>{String}</Deferred>
      </>
    );
  }
  return renderUi(<Switching />);
}

test('shows a skeleton and then the content, from one fetch however many wait', async () => {
  const fetch = jest.fn(async () => 'Chart');
  const view = <Deferred source={loadable(fetch)}>{(text) => <p>{text}</p>}</Deferred>;
  renderUi(
    <>
      {view}
      {view}
    </>,
  );
  expect(screen.getAllByRole('status', { name: 'Loading' })).toHaveLength(2);
  expect(await screen.findAllByText('Chart')).toHaveLength(2);
  expect(fetch).toHaveBeenCalledTimes(1);
});

test('a failed load says what failed and why, and Retry fetches again', async () => {
  const source = loadable(jest.fn().mockRejectedValueOnce(new Error('Offline.')).mockResolvedValue('Chart'));
  const { user } = renderUi(
    <Deferred source={source} failureTitle="No chart">
      {String}
    </Deferred>,
  );
  expect(await screen.findByRole('alert')).toHaveTextContent(/No chart.*Offline\./);
  await user.click(retry());
  expect(await screen.findByText('Chart')).toBeVisible();
});

test('a failure to render costs only its own area, and Retry renders again', async () => {
  let isBroken = true;
  const draw = (text) => {
    if (isBroken) throw new Error('No axis.');
    return text;
  };
  const { user } = renderUi(
    <>
      <p>Neighbour</p>
      <Deferred source={loadable(async () => 'Chart')}>{draw}</Deferred>
    </>,
  );
  await screen.findByText('No axis.');
  expect(screen.getByText('Neighbour')).toBeVisible();
  isBroken = false;
  await user.click(retry());
  expect(screen.getByText('Chart')).toBeVisible();
});

test('a failure does not carry over to another source', async () => {
  const { user } = renderSwitching(
    loadable(() => Promise.reject(new Error('Offline.'))),
    loadable(async () => 'Map'),
  );
  await screen.findByText('Offline.');
  await user.click(screen.getByText('Switch'));
  expect(await screen.findByText('Map')).toBeVisible();
});

test("an earlier source's late failure does not hide that of the present one", async () => {
  const [first, second] = [pending(), pending()];
  const { user } = renderSwitching(
    loadable(() => first.promise),
    loadable(() => second.promise),
  );
  await user.click(screen.getByText('Switch'));
  await act(async () => {
    second.reject(new Error('No map.'));
    first.reject(new Error('No chart.'));
  });
  expect(screen.getByRole('alert')).toHaveTextContent('No map.');
});
