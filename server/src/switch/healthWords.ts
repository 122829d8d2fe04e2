import type { Language } from '../core/language/languages';
import type { SwitchHealth } from './health';

type Words = Record<Language, { subject: string; text: string }>;

export function describeHealth(name: string, { state, since }: SwitchHealth): Words {
  const time = `${since?.slice(0, 16).replace('T', ' ')} UTC`;
  if (state === 'silent')
    return {
      en: {
        subject: `The switch "${name}" is silent`,
        text: `The portal has not heard from the switch "${name}" since ${time}. If only the link between them is down, calls go on, but changes do not reach them, and records and voicemail wait on the switch. If the switch is down, so are its phones, also for 911.`,
      },
      es: {
        subject: `La central "${name}" no responde`,
        text: `El portal no tiene noticias de la central "${name}" desde ${time}. Si solo falla el enlace entre ambos, las llamadas continúan, pero los cambios no les llegan, y los registros y mensajes de voz esperan en la central. Si la central está caída, también lo están sus teléfonos, incluso para el 911.`,
      },
    };
  if (state === 'behind')
    return {
      en: {
        subject: `The switch "${name}" is behind`,
        text: `The switch "${name}" has not taken the changes made since ${time}, and routes calls by the settings from before. Its log says why.`,
      },
      es: {
        subject: `La central "${name}" está desactualizada`,
        text: `La central "${name}" no ha recibido los cambios hechos desde ${time}, y encamina las llamadas con la configuración anterior. Su registro indica el motivo.`,
      },
    };
  return {
    en: {
      subject: `The switch "${name}" is back`,
      text: `The switch "${name}" answers, and has every change.`,
    },
    es: {
      subject: `La central "${name}" se ha recuperado`,
      text: `La central "${name}" responde y tiene todos los cambios.`,
    },
  };
}
