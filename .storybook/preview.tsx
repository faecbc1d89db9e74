import "@fontsource-variable/inter/index.css";
import "@fontsource-variable/jetbrains-mono/index.css";
import type { Decorator, Preview } from "@storybook/react-vite";
import "subako-kit/styles.css";
import { SubakoKitProvider } from "subako-kit";
import "../stories/host.css";
import { directionOf, LOCALES, localeOf } from "../stories/language.js";
import { withSourceTypes } from "./prop-tables.js";

/** Plays the app around the kit: it has the font and the colour scheme, and the kit takes them. */
const inHost: Decorator = (Story, { globals, viewMode }) => (
  <div className="host" data-theme={globals.theme} data-view={viewMode} dir={directionOf(globals)}>
    <SubakoKitProvider locale={localeOf(globals)}>
      <Story />
    </SubakoKitProvider>
  </div>
);

const preview: Preview = {
  decorators: [inHost],
  argTypesEnhancers: [withSourceTypes],
  initialGlobals: { theme: "light", language: "en", direction: "auto" },
  globalTypes: {
    theme: { toolbar: { icon: "mirror", items: ["light", "dark"], dynamicTitle: true } },
    language: {
      toolbar: { icon: "globe", items: LOCALES.map(({ lang }) => lang), dynamicTitle: true },
    },
    direction: { toolbar: { icon: "transfer", items: ["auto", "ltr", "rtl"], dynamicTitle: true } },
  },
  parameters: {
    layout: "fullscreen",
    controls: { sort: "requiredFirst" },
    docs: { controls: { sort: "requiredFirst" } },
    a11y: { test: "error" },
    backgrounds: { disable: true },
    options: {
      storySort: {
        order: ["Demo", "Playground", "Approvals", "Calls", "Forms", "Receipts", "Sessions"],
      },
    },
  },
};

export default preview;
