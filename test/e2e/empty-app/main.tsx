import { createRoot } from "react-dom/client";
import { createClient, PendingRequests, SubakoKitProvider, useRequests } from "subako-kit";
import "subako-kit/styles.css";

const { baseUrl, sessionId, token } = Object.fromEntries(new URLSearchParams(location.search));
const client = createClient({ baseUrl, getToken: () => token });

function Statuses() {
  return (
    <h1>
      {useRequests(sessionId)
        .map(({ status }) => status)
        .join(" ")}
    </h1>
  );
}

createRoot(document.getElementById("root")).render(
  <SubakoKitProvider client={client}>
    <Statuses />
    <PendingRequests sessionId={sessionId} />
  </SubakoKitProvider>,
);
