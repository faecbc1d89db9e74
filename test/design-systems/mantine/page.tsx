import { MantineProvider } from "@mantine/core";
import "@mantine/core/styles.css";
import { components } from "../../../examples/back-office/src/components.js";
import { start } from "../page.js";

start({ components, Wrapper: MantineProvider });
