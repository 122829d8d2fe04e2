import type { Tx } from '../../core/database/Database';
import { alert } from '../../identity/partner/notifications';

/** Tells staff that the switch has ended a customer's international calls, and allows no more today. */
export async function alertOfCap(tx: Tx, customerId: string, minutes: number): Promise<void> {
  const { display_name: name } = await tx
    .selectFrom('customers')
    .select('display_name')
    .where('id', '=', customerId)
    .executeTakeFirstOrThrow();
  await alert(tx, {
    en: {
      subject: `${name} has reached its daily cap on international calls`,
      text: `${name} has called abroad for ${minutes} minutes today, which is its cap. Those calls were ended, and more are refused until midnight in its time zone.\n\nIf the calls were its own, raise the cap on its page. If not, reissue the SIP credentials of the lines that made them, and check their forwarding.`,
    },
    es: {
      subject: `${name} alcanzó su límite diario de llamadas internacionales`,
      text: `${name} ha llamado al extranjero durante ${minutes} minutos hoy, que es su límite. Esas llamadas se cortaron, y las siguientes se rechazan hasta la medianoche de su zona horaria.\n\nSi las llamadas eran suyas, aumente el límite en su página. Si no, emita nuevas credenciales SIP para las líneas que las hicieron y revise sus desvíos.`,
    },
    path: `/customer/${customerId}`,
  });
}
