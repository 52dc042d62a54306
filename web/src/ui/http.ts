/** The server's refusal, or status 0 when it could not be reached. */
export class RequestError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** Whether another tab or process had made the change first. */
export function isConflict(error: unknown): boolean {
  const CONFLICT = 409;
  return error instanceof RequestError && error.status === CONFLICT;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Fetches, and throws a RequestError with the server's own words unless all went well. */
export async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, init).catch((error: unknown) => {
    throw init?.signal?.aborted ? error : new RequestError("The server cannot be reached.", 0);
  });
  if (response.ok) return response;
  const body: { error?: string } = await response.json().catch(() => ({}));
  throw new RequestError(body.error ?? `The server answered ${response.status}.`, response.status);
}

export async function getJSON<T>(path: string, signal?: AbortSignal): Promise<T> {
  return (await request(path, { signal })).json();
}

export async function postJSON<T>(path: string, body: unknown, signal?: AbortSignal): Promise<T> {
  const headers = { "Content-Type": "application/json" };
  return (await request(path, { method: "POST", headers, body: JSON.stringify(body), signal })).json();
}
