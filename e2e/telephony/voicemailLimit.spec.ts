import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { apiWith } from './support/api';
import { expect, inEffect, test } from './support/test';
import { toneWav } from './support/tones';

test('a caller is told that a box is full, and leaves nothing', async ({
  seat,
  world: { portal, customer },
}) => {
  test.setTimeout(240_000);
  const [caller, line] = [await seat(), await seat()];
  await line.set('voicemail', { skip_greeting: true, min_duration: 1 });
  const agent = apiWith(portal.url, readFileSync(join(portal.dataDir, 'switch-token'), 'utf8'));
  const audio = toneWav(1500, 2, 8000);
  for (let batch = 0; batch < 20; batch++) {
    const ids = Array.from({ length: 50 }, (_, index) => `filler-${batch}-${index}`);
    for (const id of ids) await agent.put(`/switch/v1/media/${id}`, audio);
    const at = new Date().toISOString();
    const events = ids.map((id) => ({ id, at, type: 'voicemail.received', line_id: line.id, media_id: id }));
    expect((await agent.post('/switch/v1/events', events)).unusable).toEqual([]);
  }
  const phone = await caller.plugIn();
  await inEffect();

  phone.dial(line.number);
  await phone.hearsPrompt('vm-mailboxfull');
  await phone.next('CALL_CLOSED');
  await expect.poll(line.calls).toMatchObject([{ result: 'missed' }]);
  expect((await customer.get(`/v2/phone_lines/${line.id}/voicemail/messages`)).total).toBe(1000);
});
