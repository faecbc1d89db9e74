import * as Mui from "@mui/material";
import type { ChoiceProps, Components } from "subako-kit";

function Choice({ label, description, checked, disabled, onChange, ...input }: ChoiceProps) {
  const Control = input.type === "radio" ? Mui.Radio : Mui.Checkbox;
  const control = <Control {...{ checked, disabled, onChange }} slotProps={{ input }} />;
  const text = <Mui.ListItemText primary={label} secondary={description} />;
  return <Mui.FormControlLabel control={control} label={text} disableTypography />;
}

export const components: Components = {
  Button: ({ variant, busy, ...props }) => (
    <Mui.Button
      {...props}
      variant={variant === "quiet" ? "text" : variant === "secondary" ? "outlined" : "contained"}
      color={variant === "danger" ? "error" : "primary"}
      size={props["data-size"]}
      sx={{ opacity: props["aria-disabled"] ? 0.5 : 1, cursor: busy ? "progress" : undefined }}
    />
  ),
  Input: (props) => (
    <Mui.OutlinedInput fullWidth size="small" value={props.value} inputProps={props} />
  ),
  Textarea: (props) => (
    <Mui.OutlinedInput size="small" multiline value={props.value} inputProps={props} />
  ),
  Radio: Choice,
  Checkbox: Choice,
};
