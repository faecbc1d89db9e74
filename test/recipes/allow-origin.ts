/** `agentUrl` is `https://api.us.cloud.subako.ai/v1/agents/{id}`. */
export async function allowOrigin(agentUrl: string, apiKey: string, origin: string) {
  const headers = { Authorization: `Bearer ${apiKey}`, "Content-Type": "application/json" };
  const call = async (init: RequestInit) => {
    const response = await fetch(`${agentUrl}/security`, { ...init, headers });
    if (!response.ok) throw new Error(`Subako answered ${response.status}`);
    return response.json();
  };
  const security = await call({ method: "GET" });
  const allowed_origins = [...new Set([...(security.allowed_origins ?? []), origin])];
  await call({ method: "PUT", body: JSON.stringify({ ...security, allowed_origins }) });
}
