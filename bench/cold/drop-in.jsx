import { createClient, PendingRequests, SubakoKitProvider } from "subako-kit";
import "subako-kit/styles.css";
import { sessionId, start } from "./app.js";

start(
  <SubakoKitProvider client={createClient({ baseUrl: "/api" })}>
    <PendingRequests sessionId={sessionId} />
  </SubakoKitProvider>,
);
