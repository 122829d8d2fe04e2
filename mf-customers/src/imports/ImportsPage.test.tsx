import { pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, within } from '@testing-library/react';
import { CallImports } from './CallImports';
import { ImportForm } from './ImportForm';

const report = {
  ...{ created: 0, existing: 1, skipped: 0, errors: [], notices: [], columns: [], preview: [] },
  differing: 1,
  differences: [{ row: 2, field: 'address', stored: '1 Elm St', given: '2 Oak St' }],
};

async function preview(answer) {
  const page = renderScreen(<ImportForm kind="seats" />, {
    api: { 'POST /v2/imports/seats': answer, 'GET /v2/imports': pageOf([]) },
  });
  await page.user.upload(await screen.findByLabelText('File'), new File(['a'], 'seats.csv'));
  await page.user.click(screen.getByRole('button', { name: 'Preview' }));
  return page;
}

test('shows how a row differs from what is here, and applies that only when asked', async () => {
  const { user, callsTo } = await preview(report);
  expect(await screen.findByRole('row', { name: '2 Address 1 Elm St 2 Oak St' })).toBeVisible();
  expect(screen.queryByRole('button', { name: /^Import/ })).not.toBeInTheDocument();

  await user.click(screen.getByLabelText("Apply the file's values to 1 row"));
  await user.click(await screen.findByRole('button', { name: 'Import 1 row' }));
  expect(await screen.findByText(/Updated: 1\./)).toBeVisible();
  expect(Object.fromEntries(callsTo('POST /v2/imports/seats').at(-1).query)).toMatchObject({
    update: 'true',
    dry_run: 'false',
  });
});

test('drops the preview of a file that can no longer be sent, and asks for it again', async () => {
  const changed = refusal(422, 'Choose it again.', { file: 'Choose it again.' });
  const { user } = await preview(jest.fn().mockReturnValueOnce(report).mockReturnValue(changed));
  await screen.findByRole('status');
  await user.click(screen.getByRole('button', { name: 'Preview' }));
  await screen.findByText('Choose it again.');
  expect(screen.getByLabelText('File')).toHaveAccessibleDescription(/Choose it again/);
  expect(screen.queryByText(/Already here/)).not.toBeInTheDocument();
});

test('undoes an import of calls, after counting what goes', async () => {
  const { user, callsTo } = renderScreen(<CallImports />, {
    api: {
      'GET /v2/imports': pageOf([{ id: 'i1', created: 1200, created_at: '2026-03-01T12:00:00Z' }]),
      'GET /v2/imports/impact/undo': {
        subjects: { count: 1, names: [] },
        effects: [
          { kind: 'calls_removed', count: 1200, names: [], blocks: false },
          { kind: 'logs_changed', count: 1, names: ['Park Dental'], blocks: false },
        ],
      },
      'POST /v2/imports/i1/undo': null,
    },
  });
  await user.click(await screen.findByRole('button', { name: /^Undo the import of/ }));
  const dialog = within(await screen.findByRole('alertdialog'));
  expect(await dialog.findByText('1,200 calls are removed')).toBeVisible();
  expect(dialog.getByText('Park Dental')).toBeVisible();
  await user.click(dialog.getByRole('button', { name: 'Undo import' }));
  expect(await screen.findByText('The import has been undone.')).toBeVisible();
  expect(callsTo('POST /v2/imports/i1/undo')).toHaveLength(1);
});
