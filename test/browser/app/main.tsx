import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { createClient, SubakoKitProvider } from "subako-kit";
import "subako-kit/styles.css";
import { dateWidget, numberWidget } from "subako-kit/widgets";
import "./app.css";
import { SCENARIOS } from "./scenarios.js";

const { scenario, baseUrl, userKey, shadow, confirm, catches, ...props } = Object.fromEntries(
  new URLSearchParams(location.search),
);
const getToken = async (sessionId) => (await fetch(`/token/${sessionId}`)).text();
const client = createClient({ baseUrl, getToken, pollIntervalMs: 500 });
const Scenario = SCENARIOS[scenario];

function confirmInDialog() {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.innerHTML = '<form method="dialog"><button value="yes">Yes</button></form>';
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}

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
      widgets={[dateWidget, numberWidget]}
      tools={confirm ? [{ server: "*", tool: "*", beforeAllow: confirmInDialog }] : []}
      onError={catches ? ({ code }) => (document.title = code) : undefined}
      onRequest={() => (document.title = "Requested")}
    >
      <Scenario {...props} />
    </SubakoKitProvider>
  </StrictMode>,
);
