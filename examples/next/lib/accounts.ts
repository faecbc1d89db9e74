// A stand-in for your own sign-in and database.
import "server-only";
import { cookies } from "next/headers";

export interface User {
  id: string;
  /** The one Subako session that this user may have. */
  sessionId: string;
}

// On `globalThis`, since Next bundles pages and routes apart.
const shared: typeof globalThis & { users?: Map<string, User> } = globalThis;
const users = (shared.users ??= new Map());

export async function currentUser(): Promise<User | undefined> {
  return users.get((await cookies()).get("login")?.value ?? "");
}

export async function signUp(sessionId: string): Promise<void> {
  const secret = crypto.randomUUID();
  users.set(secret, { id: crypto.randomUUID(), sessionId });
  (await cookies()).set("login", secret, { httpOnly: true, sameSite: "lax" });
}
