import { startTestServer } from '../../testing/testServer';
import { translateAnswer } from './translateAnswer';

const server = await startTestServer();

async function signInAs(body: object, language?: string) {
  const headers = language ? { 'accept-language': language } : {};
  return (await server.app.inject({ method: 'POST', url: '/auth', payload: body, headers })).json();
}

test.each([
  [undefined, 'Wrong username or password'],
  ['fr, es', 'Wrong username or password'],
  ['es-MX,es;q=0.9,en;q=0.8', 'Usuario o contraseña incorrectos'],
])('a refusal for "%s" is in that language', async (language, detail) => {
  expect(await signInAs({ email: 'nobody@mail.example', password: 'x' }, language)).toMatchObject({
    detail,
  });
});

test("each field's error is translated, under the field's own name", async () => {
  expect(await signInAs({ email: 'nobody@mail.example' }, 'es')).toMatchObject({
    detail: 'password: Este campo es obligatorio.',
    errors: { password: 'Este campo es obligatorio.' },
  });
});

test("an import's notices are translated, after their rows", () => {
  const notices = ['Rows 2, 3 and 5 more: There is no emergency address, so E-911 is not set up.'];
  expect(translateAnswer({ notices }, 'es')).toEqual({
    notices: [expect.stringMatching(/^Filas 2, 3 y 5 más: No hay /)],
  });
});
