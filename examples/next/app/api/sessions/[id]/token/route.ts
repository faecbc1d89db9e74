import { currentUser } from "../../../../../lib/accounts";
import { postToSubako } from "../../../../../lib/subako";

export async function POST(_: Request, { params }: { params: Promise<{ id: string }> }) {
  const [user, { id }] = await Promise.all([currentUser(), params]);
  if (!user) return new Response("Sign in first.", { status: 401 });
  // A token opens all of a session's routes, so this check is what keeps users apart.
  if (user.sessionId !== id) return new Response("There is no such session.", { status: 404 });

  const { session_token } = await postToSubako(`sessions/${user.sessionId}/tokens`);
  return new Response(session_token, { headers: { "Cache-Control": "no-store" } });
}
