import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { createClient, SubakoKitProvider } from "subako-kit";
import "subako-kit/styles.css";
import { dateWidget } from "subako-kit/widgets";
import "./app.css";
import { SCENARIOS } from "./scenarios.js";

const { scenario, baseUrl, userKey, shadow, ...props } = Object.fromEntries(
  new URLSearchParams(location.search),
);
const getToken = async (sessionId) => (await fetch(`/token/${sessionId}`)).text();
const client = createClient({ baseUrl, getToken, pollIntervalMs: 500 });
const Scenario = SCENARIOS[scenario];

let host = document.querySelector("main");
if (shadow) {
  const root = host.attachShadow({ mode: "open" });
  root.append(document.querySelector("link[href$=css]").cloneNode());
  host = root.appendChild(document.createElement("div"));
}
createRoot(host).render(
  <StrictMode>
    <SubakoKitProvider
      client={client}
      userKey={userKey}
      widgets={[dateWidget]}
      onRequest={() => (document.title = "Requested")}
    >
      <Scenario {...props} />
    </SubakoKitProvider>
  </StrictMode>,
);
