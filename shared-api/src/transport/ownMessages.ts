const en = {
  unreachable: 'The server cannot be reached. Check your connection, and try again.',
  unanswered:
    'No answer came from the server, so this may or may not have been done. Check your connection, and try again: it will not be done twice.',
  unreadable: "The server's answer could not be read. Check your connection, and try again.",
  slowRead: 'The server did not answer in time. Try again.',
  slowWrite:
    'The server did not answer in time. The change may have been made, so look before you try again.',
  fileChanged: 'This file has changed since you chose it. Choose it again.',
  status: (status: number): string => `The server answered ${status}. Try again.`,
};

const es: typeof en = {
  unreachable: 'No hay conexión con el servidor. Revise su conexión y vuelva a intentarlo.',
  unanswered:
    'El servidor no respondió, así que esto pudo hacerse o no. Revise su conexión y vuelva a intentarlo: no se hará dos veces.',
  unreadable: 'No se pudo leer la respuesta del servidor. Revise su conexión y vuelva a intentarlo.',
  slowRead: 'El servidor no respondió a tiempo. Vuelva a intentarlo.',
  slowWrite:
    'El servidor no respondió a tiempo. Puede que el cambio se haya hecho: compruébelo antes de reintentar.',
  fileChanged: 'Este archivo cambió desde que lo eligió. Vuelva a elegirlo.',
  status: (status) => `El servidor respondió ${status}. Vuelva a intentarlo.`,
};

/** What is said when the server says nothing. Both languages are in the bundle, as no more may be fetchable by then. */
export const ownMessages = { en, es };
