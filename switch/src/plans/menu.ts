import { menuExit, planExit, type RoutingMenu, type StepOf } from '@patchbay/shared-routing';
import type { Call, Next } from './Call';
import { fetchedSound } from './fetchedSound';

const anyKey = '0123456789*#';
const betweenDigitsMs = 2000;

export async function playMenu(call: Call, step: StepOf<'menu'>): Promise<Next> {
  const { channel, agent } = call;
  const menu = agent.routing.directory.menu(step.menu_id);
  if (!menu) return undefined;
  const prompt = (await fetchedSound(agent, step.prompt)) ?? call.prompt('choose');
  await call.answer();

  let pressed = '';
  for (let hearing = 1; ; hearing++) {
    const prompts = pressed ? [call.prompt('pm-invalid-option'), prompt] : [prompt];
    const first = (await channel.play(prompts, anyKey)) ?? (await channel.waitForKey(step.timeout_s * 1000));
    pressed = first ? await withMoreDigits(call, menu, first) : '';
    const exit = menuExit(agent.routing.directory, menu, pressed, hearing);
    if (exit) return call.follow(planExit(call.run.origin, exit, call.run.hops, call.world));
  }
}

/** A key acts at once, unless an extension begins with it. */
async function withMoreDigits({ channel, agent }: Call, menu: RoutingMenu, first: string): Promise<string> {
  let pressed = first;
  while (menu.dial_extensions && agent.routing.snapshot.hasLongerExtension(menu.customer.id, pressed)) {
    const key = await channel.waitForKey(betweenDigitsMs);
    if (!key || key === '#') break;
    pressed += key;
  }
  return pressed;
}
