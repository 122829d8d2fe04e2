import { showNumber } from '@patchbay/shared-api/rules';
import { translateMessage } from '../../core/language/translate';
import type { News } from '../../identity/partner/notifications';
import type { StoredOrder } from './orders';

const inSpanish = {
  in: 'entrante',
  out: 'saliente',
  submitted: 'enviada',
  confirmed: 'confirmada',
  rejected: 'rechazada',
  completed: 'completada',
  cancelled: 'cancelada',
};

const listOf = ({ numbers }: StoredOrder): string[] => numbers.map((number) => showNumber(`+${number}`));

export function newsOf(order: StoredOrder): News {
  const { id, direction, status, carrier, rejection_reason } = order;
  const listed = listOf(order);
  return {
    en: {
      subject: `Port ${direction} ${status}: ${carrier}`,
      text: [
        `The order to port these numbers ${direction} is ${status}.`,
        ...listed,
        ...(rejection_reason ? [`Reason: ${rejection_reason}`] : []),
      ].join('\n'),
    },
    es: {
      subject: `Portabilidad ${inSpanish[direction]} ${inSpanish[status]}: ${carrier}`,
      text: [
        `La orden de portabilidad ${inSpanish[direction]} de estos números fue ${inSpanish[status]}.`,
        ...listed,
        ...(rejection_reason ? [`Motivo: ${rejection_reason}`] : []),
      ].join('\n'),
    },
    path: `/porting?order=${id}`,
  };
}

export function setbackOf(order: StoredOrder, reason: string): News {
  const { id, carrier } = order;
  return {
    en: {
      subject: `Port in needs attention: ${carrier}`,
      text: ['The order to port these numbers in needs your attention.', ...listOf(order), reason].join('\n'),
    },
    es: {
      subject: `Portabilidad entrante por atender: ${carrier}`,
      text: [
        'La orden de portabilidad entrante de estos números requiere su atención.',
        ...listOf(order),
        translateMessage(reason, 'es'),
      ].join('\n'),
    },
    path: `/porting?order=${id}`,
  };
}
