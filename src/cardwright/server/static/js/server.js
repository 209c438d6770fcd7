// Asking the server for things.

const PATIENCE = 20_000;

export class Refusal extends Error {
  /** @param {string} message @param {number} status 0 when the server could not be reached */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {string} path below /api @param {object} [body] makes it a POST; a file goes as it is @param {string | null} [token] */
export async function request(path, body, token) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body) headers.set("Content-Type", body instanceof Blob ? "application/octet-stream" : "application/json");
  const posted = body ? { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) } : {};
  const signal = body instanceof Blob ? null : AbortSignal.timeout(PATIENCE);
  const reply = await fetch(`/api${path}`, { headers, signal, ...posted }).catch(() => {
    throw new Refusal("The server cannot be reached.", 0);
  });
  const data = await reply.json().catch(() => {
    throw new Refusal(
      reply.ok ? "The reply was cut short." : `The server answered ${reply.status}.`,
      reply.ok ? 0 : reply.status,
    );
  });
  if (!reply.ok) throw new Refusal(data.detail, reply.status);
  return data;
}

/** @param {unknown} error */
export function reason(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
