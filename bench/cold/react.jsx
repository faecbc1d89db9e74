import { getEvent, start } from "./app.js";

start(getEvent().then(({ call_id }) => <input type="text" aria-label={call_id} />));
