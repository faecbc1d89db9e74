import "subako-kit/styles.css";
import * as args from "./arguments.jsx";
import * as forms from "./forms.jsx";
import * as lists from "./lists.jsx";
import * as sessions from "./sessions.jsx";

globalThis.bench = { ...args, ...forms, ...lists, ...sessions };
