import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { defineJob, type JobHandler } from '../core/jobs/job';
import { queues } from '../core/jobs/queues';
import { alert, type News } from '../identity/partner/notifications';

/** A site is the phones of one customer at one public address. */
interface Outage {
  customer_id: string;
  customer_name: string;
  ip_address: string;
  phones: number;
}

const fewestPhones = 3;
/** Longer than phones take to restart, as they do after a re-sync. */
const patience = '3 minutes';
const together = '10 minutes';
const sitesNamed = 20;

const watch = defineJob('diagnosis.watch_sites', { queue: queues.upkeep, topic: 'upkeep', everyMinutes: 2 });

export function watchSites(): JobHandler {
  return watch.handledBy({ run: (_, transact) => transact(reportOutages) });
}

/** One mail for all that are new, so that a fault at the switch does not send one for each customer. */
async function reportOutages(tx: Tx): Promise<void> {
  const { rows } = await sql<Outage>`
    with lost as (
      select distinct on (device_id) changes.id, changes.customer_id, ip_address, is_reported, changes.created_at
        from registration_changes as changes
        join ports on ports.id = account_id join devices on devices.id = device_id
       where changes.created_at > now() - interval '2 hours' and not is_online
         and registered_until is null and ports.status = 'enabled' and devices.status = 'enabled'
       order by device_id, changes.created_at desc, changes.id
    ), unreported as (
      select *, count(*) over (
               partition by customer_id, ip_address order by created_at range ${together}::interval preceding) as at_once
        from lost where not is_reported
    ), outages as (
      select customer_id, ip_address, count(*)::integer as phones, array_agg(id) as change_ids from unreported
       group by customer_id, ip_address
      having max(at_once) >= ${fewestPhones} and max(created_at) < now() - ${patience}::interval and not exists (
        select from ports
         where customer_id = unreported.customer_id and last_network_ip = ip_address and registered_until is not null)
    ), reported as (
      update registration_changes set is_reported = true where id in (select unnest(change_ids) from outages))
    select customer_id, display_name as customer_name, ip_address, phones
      from outages join customers on customers.id = customer_id
     where status = 'enabled' and ip_address is not null order by phones desc, display_name`.execute(tx);
  const [first] = rows;
  if (first) await alert(tx, describe(first, rows));
}

function describe(first: Outage, all: Outage[]): News {
  const isOne = all.length === 1;
  const listed = (phones: string): string =>
    all
      .slice(0, sitesNamed)
      .map((site) => `${site.customer_name}, ${site.ip_address}: ${site.phones} ${phones}`)
      .join('\n');
  return {
    path: isOne ? `/customer/${first.customer_id}` : '/devices',
    en: {
      subject: isOne
        ? `The phones of ${first.customer_name} are offline`
        : `The phones of ${all.length} sites are offline`,
      text: `These phones went offline together, which mostly means that their site has lost power or its internet. They cannot call 911, and their callers get forwarding or voicemail.\n\n${listed('phones')}`,
    },
    es: {
      subject: isOne
        ? `Los teléfonos de ${first.customer_name} están desconectados`
        : `Los teléfonos de ${all.length} sedes están desconectados`,
      text: `Estos teléfonos se desconectaron a la vez, lo que suele indicar que su sede se quedó sin electricidad o sin internet. No pueden llamar al 911, y quienes los llaman pasan al desvío o al buzón de voz.\n\n${listed('teléfonos')}`,
    },
  };
}
