import type { Installation } from '../api/installation';

export interface Login {
  username: string;
  password: string;
}

export interface Line {
  id: string;
  customer_id: string;
  status: string;
  customer_status: string;
  number: string | null;
}

export function pathOf({ id, customer_id }: Line): string {
  return `/v2/customers/${customer_id}/phone_lines/${id}`;
}

/**
 * The seed has no secret, so its lines get their passwords here, as they would when their phones were set up. Resolves to
 * those of some lines that may call out.
 */
export async function issueLogins({ server, tokens }: Installation, callerCount: number): Promise<Login[]> {
  console.log('Giving each line a login…');
  const { accounts } = await server.read<{ accounts: { line_id: string }[] }>({
    path: '/switch/v1/accounts',
    token: tokens.switch,
  });
  const issued = new Set(accounts.map(({ line_id }) => line_id));
  const read = <Answer>(path: string): Promise<Answer> => server.read({ path, token: tokens.staff });
  const callers: Login[] = [];
  for (let page = 1; ; page++) {
    const { data: lines } = await read<{ data: Line[] }>(
      `/v2/phone_lines?sort=created_at&limit=1000&page=${page}`,
    );
    if (lines.length === 0) return callers.slice(0, callerCount);
    const client = async (): Promise<void> => {
      for (let line; (line = lines.pop());) {
        const isCaller =
          callers.length < callerCount && line.status === 'enabled' && line.customer_status === 'enabled';
        if (issued.has(line.id) && !isCaller) continue;
        const { user_id, password } = await read<{ user_id: string; password: string }>(
          `${pathOf(line)}/sip_credentials`,
        );
        if (isCaller) callers.push({ username: user_id, password });
      }
    };
    await Promise.all([client(), client(), client(), client()]);
  }
}
