import { PendingRequests, RequestHistory } from "subako-kit";
import { currentUser, office, ROLES, signIn } from "../lib/accounts";
import { postToSubako } from "../lib/subako";

async function openTicket(): Promise<string> {
  const { id } = await postToSubako("sessions", { agent_id: process.env.SUBAKO_AGENT_ID });
  await postToSubako(`sessions/${id}/events`, {
    type: "input",
    text: "Both my orders arrived broken.",
  });
  return id;
}

async function signInAs(form: FormData) {
  "use server";
  office.sessionId ??= await openTicket();
  await signIn(ROLES.find((role) => role === form.get("role")) ?? "viewer");
}

export default async function Page() {
  const user = await currentUser();
  const { sessionId } = office;
  return (
    <main>
      <form action={signInAs}>
        {ROLES.map((role) => (
          <button key={role} name="role" value={role} aria-pressed={user?.role === role}>
            Sign in as {role}
          </button>
        ))}
      </form>
      {user && sessionId && (
        <>
          <h2>Waiting, as the {user.role} sees it</h2>
          {/* This only hides the buttons. The proxy is what refuses a viewer's answer. */}
          <PendingRequests sessionId={sessionId} readOnly={user.role === "viewer"} />
          <h2>History</h2>
          <RequestHistory sessionId={sessionId} />
        </>
      )}
    </main>
  );
}
