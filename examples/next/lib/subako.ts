import "server-only";

/** Posts to Subako with the API key, which never leaves the server. */
export async function postToSubako(path: string, body?: object) {
  const response = await fetch(`${process.env.SUBAKO_URL}/v1/${path}`, {
    method: "POST",
    headers: {
      Authorization: `Bearer ${process.env.SUBAKO_API_KEY}`,
      "Content-Type": "application/json",
    },
    body: body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`Subako answered ${response.status}.`);
  return response.json();
}
