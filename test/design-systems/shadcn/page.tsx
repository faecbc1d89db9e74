import "./theme.css";
import { start } from "../page.js";
import "subako-kit/shadcn.css";
import { components } from "./components.js";

start({ components });
