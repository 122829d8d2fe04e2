import { fetchUtils, type AuthProvider } from 'react-admin';

export const tokenKey = 'token';

export const authProvider: AuthProvider = {
  async login({ username, password }: { username: string; password: string }) {
    const body = JSON.stringify({ email: username, password });
    const { json } = await fetchUtils.fetchJson('/auth', { method: 'POST', body });
    localStorage.setItem(tokenKey, json.access_token);
  },
  async logout() {
    localStorage.removeItem(tokenKey);
  },
  async checkAuth() {
    if (!localStorage.getItem(tokenKey)) throw new Error('Sign in first.');
  },
  async checkError({ status }: { status?: number }) {
    if (status === 401) throw new Error('Sign in again.');
  },
};
