import { Button, Checkbox, Input, Loader, Radio } from "@mantine/core";
import type { Components } from "subako-kit";

const VARIANTS = { primary: "filled", danger: "filled", secondary: "default", quiet: "subtle" };

export const components: Components = {
  // Not `loading` or `disabled`, which would take its focus away.
  Button: ({ variant, busy, children, ...props }) => (
    <Button
      {...props}
      variant={VARIANTS[variant]}
      color={variant === "danger" ? "red" : undefined}
      size={props["data-size"] ? "compact-xs" : "sm"}
      data-disabled={(props["aria-disabled"] && !busy) || undefined}
    >
      <span style={{ opacity: busy ? 0 : 1 }}>{children}</span>
      {busy && <Loader size="xs" color="currentColor" pos="absolute" left="calc(50% - 9px)" />}
    </Button>
  ),
  Input: (props) => <Input {...props} error={props["aria-invalid"] === true} />,
  Textarea: (props) => <Input component="textarea" multiline {...props} />,
  Radio: (props) => <Radio {...props} />,
  Checkbox: (props) => <Checkbox {...props} />,
};
