import { currentUser, office } from "../../../lib/accounts";

/** Who settled the event with this seq. Subako's log knows only the API key. */
export async function GET(request: Request) {
  if (!(await currentUser())) return new Response("Sign in first.", { status: 401 });
  const seq = new URL(request.url).searchParams.get("seq");
  return Response.json(office.deciders.get(`${office.sessionId} ${seq}`) ?? null);
}
