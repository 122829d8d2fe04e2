// Busy lamps. Each account can watch only the context of its own customer.
import { handlingOf, type CustomerDocument } from '@patchbay/shared-routing';
import type { Agent } from '../Agent';
import type { Manager } from '../asterisk/Manager';
import { lampContext, slotDevice } from '../asterisk/officeNames';
import { word } from '../asterisk/safe';
import { hasRingingEndpoint, ringingEndpoint } from '../asterisk/sipObjects';
import { keepDoing } from '../keepDoing';

/** The devices that each extension's lamp shows. */
type Hints = Map<string, string>;

/** Each hint is changed alone, since loading the whole dialplan again holds up calls. */
export function syncHints(agent: Agent): Promise<void> {
  const { manager, routing } = agent;
  let shown: Map<string, Hints> | undefined;
  let done = new WeakSet<CustomerDocument>();
  let seen: string | undefined;
  manager.on('ready', () => {
    shown = seen = undefined;
    done = new WeakSet();
  });

  return keepDoing(agent, { task: 'Loading busy lamps', everyMs: 250 }, async () => {
    const { version, documents, isUsable } = routing.snapshot;
    if (version === seen || !isUsable || !manager.isConnected) return;
    const contexts = (shown ??= await readHints(manager));
    const gone = new Set(contexts.keys());
    for (const document of [...documents.values()].filter((each) => each.kind === 'customer')) {
      const context = lampContext(document.customer.id);
      gone.delete(context);
      if (!done.has(document)) await show(manager, contexts, context, hintsOf(document));
      done.add(document);
    }
    for (const context of gone) await show(manager, contexts, context, new Map());
    seen = version;
  });
}

function hintsOf({ customer, lines, accounts }: CustomerDocument): Hints {
  const handlings = new Map(lines.map((line) => [line.id, handlingOf(line)]));
  const hasTwo = new Set(
    accounts.flatMap((account) => {
      const handling = handlings.get(account.line_id);
      return handling && hasRingingEndpoint(account, handling) ? account.username : [];
    }),
  );
  const devicesOf = (username: string): string[] =>
    [word(username), ...(hasTwo.has(username) ? [ringingEndpoint(username)] : [])].map(
      (name) => `PJSIP/${name}`,
    );
  const hints: Hints = new Map();
  for (const { id, extension, accounts: usernames } of lines)
    if (extension)
      hints.set(word(extension.extension), usernames.flatMap(devicesOf).join('&') || `PJSIP/${word(id)}`);
  if (hints.size > 0) hints.set('_*5Z', slotDevice(customer.id, '${EXTEN:2}'));
  return hints;
}

async function show(
  manager: Manager,
  contexts: Map<string, Hints>,
  Context: string,
  wanted: Hints,
): Promise<void> {
  const before = contexts.get(Context) ?? new Map<string, string>();
  const hint = { Context, Priority: 'hint' };
  await Promise.all([
    ...[...before.keys()]
      .filter((Extension) => !wanted.has(Extension))
      .map((Extension) => manager.send({ Action: 'DialplanExtensionRemove', ...hint, Extension })),
    ...[...wanted]
      .filter(([Extension, devices]) => before.get(Extension) !== devices)
      .map(([Extension, Application]) =>
        manager.send({ Action: 'DialplanExtensionAdd', ...hint, Extension, Application, Replace: 'yes' }),
      ),
  ]);
  if (wanted.size > 0) contexts.set(Context, wanted);
  else contexts.delete(Context);
}

/** Without those that Asterisk has made from the pattern for parking slots. */
async function readHints(manager: Manager): Promise<Map<string, Hints>> {
  const contexts = new Map<string, Hints>();
  for (const { Context = '', Exten = '', Hint = '' } of await manager.list('ExtensionStateList'))
    if (!Exten.startsWith('*'))
      contexts.set(Context, (contexts.get(Context) ?? new Map<string, string>()).set(Exten, Hint));
  return contexts;
}
