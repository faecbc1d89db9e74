import { FormRenderer } from "subako-kit";
import "subako-kit/styles.css";
import { getEvent, start } from "./app.js";

start(getEvent().then((event) => <FormRenderer event={event} onRespond={() => {}} />));
