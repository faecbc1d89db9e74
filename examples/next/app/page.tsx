import { PendingRequests, RequestHistory } from "subako-kit";
import { currentUser, signUp } from "../lib/accounts";
import { postToSubako } from "../lib/subako";

async function start() {
  "use server";
  const { id } = await postToSubako("sessions", { agent_id: process.env.SUBAKO_AGENT_ID });
  await postToSubako(`sessions/${id}/events`, { type: "input", text: "My show was cancelled." });
  await signUp(id);
}

export default async function Page() {
  const user = await currentUser();
  return (
    <main>
      <form action={start}>
        <button>Start as a new user</button>
      </form>
      {user && (
        <>
          <h2>Waiting for you</h2>
          <PendingRequests sessionId={user.sessionId} />
          <h2>History</h2>
          <RequestHistory sessionId={user.sessionId} />
        </>
      )}
    </main>
  );
}
