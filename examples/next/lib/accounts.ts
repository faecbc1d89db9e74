// A stand-in for your own sign-in and database. Here, anybody may choose any role.
import "server-only";
import { cookies } from "next/headers";

export const ROLES = ["viewer", "agent", "manager"] as const;
export type Role = (typeof ROLES)[number];

interface Office {
  users: Map<string, { id: string; role: Role }>;
  /** The ticket that everybody is working on. */
  sessionId?: string;
  /** By session id and seq. */
  deciders: Map<string, Role | undefined>;
}

// On `globalThis`, since Next bundles pages and routes apart.
const shared: typeof globalThis & { office?: Office } = globalThis;
export const office: Office = (shared.office ??= { users: new Map(), deciders: new Map() });

export async function currentUser() {
  return office.users.get((await cookies()).get("login")?.value ?? "");
}

export async function signIn(role: Role): Promise<void> {
  const secret = crypto.randomUUID();
  office.users.set(secret, { id: crypto.randomUUID(), role });
  (await cookies()).set("login", secret, { httpOnly: true, sameSite: "lax" });
}
