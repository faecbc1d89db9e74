import { createTheme, MantineProvider } from "@mantine/core";
import "@mantine/core/styles.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { SubakoKitProvider } from "subako-kit";
import "subako-kit/styles.css";
import { dateWidget } from "subako-kit/widgets";
import { App } from "./app";
import { components } from "./components";
import "./theme.css";
import { client } from "./tickets";
import { tools } from "./tools";

const theme = createTheme({ primaryColor: "indigo", primaryShade: 7, defaultRadius: "md" });
const widgets = [dateWidget];

const root = document.getElementById("root");
if (!root) throw new Error("The page has no #root.");
createRoot(root).render(
  <StrictMode>
    <MantineProvider theme={theme} defaultColorScheme="auto">
      <SubakoKitProvider {...{ client, components, tools, widgets }}>
        <App />
      </SubakoKitProvider>
    </MantineProvider>
  </StrictMode>,
);
