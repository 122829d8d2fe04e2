import { screen } from '@testing-library/react';
import { SwitchedOff } from './SwitchedOff';
import { renderScreen } from './testing';

test.each([
  [false, 'Porting is off. Switch it on in Settings.'],
  [true, 'Porting is off. Ask for it.'],
])('with read-only %s, staff are told "%s"', (read_only, told) => {
  const notice = (
    <p role="note">
      <SwitchedOff text="Porting is off." whomToAsk="Ask for it." />
    </p>
  );
  renderScreen(notice, { user: { read_only } });
  expect(screen.getByRole('note')).toHaveTextContent(told);
});
