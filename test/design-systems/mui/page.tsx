import { start } from "../page.js";
import { components } from "./components.js";

start({ components });
