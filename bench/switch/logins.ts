import type { Installation } from '../api/installation';

export interface Login {
  username: string;
  password: string;
  /** Whether its line may call out. */
  isEnabled: boolean;
}

export interface Line {
  id: string;
  customer_id: string;
  status: string;
  number: string | null;
}

export function pathOf({ id, customer_id }: Line): string {
  return `/v2/customers/${customer_id}/phone_lines/${id}`;
}

/** The seed has no secret, so its lines get their passwords here, as they would when their phones were set up. */
export async function issueLogins({ server, tokens: { staff: token } }: Installation): Promise<Login[]> {
  console.log('Giving each line a login…');
  const logins: Login[] = [];
  for (let page = 1; ; page++) {
    const path = `/v2/phone_lines?sort=created_at&limit=1000&page=${page}`;
    const { data: lines } = await server.read<{ data: Line[] }>({ path, token });
    if (lines.length === 0) return logins;
    const client = async (): Promise<void> => {
      for (let line; (line = lines.pop());) {
        const { user_id, password } = await server.read<{ user_id: string; password: string }>({
          path: `${pathOf(line)}/sip_credentials`,
          token,
        });
        logins.push({ username: user_id, password, isEnabled: line.status === 'enabled' });
      }
    };
    await Promise.all([client(), client(), client(), client()]);
  }
}
