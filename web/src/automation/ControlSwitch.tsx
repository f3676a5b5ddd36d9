import { type Control, MODES } from "../api/automation";
import { sendOrder } from "../api/session";
import type { Order } from "../api/types";
import { OrderButton } from "../ui/OrderButton";
import { Segmented } from "../ui/Segmented";
import { attempt } from "../ui/toasts";
import { MODE_TIPS } from "./control";

export const SETTINGS = ["follow", ...MODES] as const;
export type Setting = (typeof SETTINGS)[number];
export const settingOf = ({ mode }: Control): Setting => mode ?? "follow";
export const orderFor = ({ id }: Control, setting: Setting): Order => ({
  type: "set_automation",
  entity: id,
  mode: setting === "follow" ? null : setting,
});

export const ControlSwitch = ({ control }: { control: Control }) => (
  <Segmented
    label={`Mode of ${control.name}`}
    options={SETTINGS}
    chosen={settingOf(control)}
    tips={MODE_TIPS}
    onChoose={(setting) => attempt(sendOrder(orderFor(control, setting)))}
  />
);

export const HandBack = ({ control }: { control: Control }) =>
  control.taken_over && (
    <OrderButton
      className="chip hand-back"
      title="Automation carries on from here"
      order={{ type: "hand_back", entity: control.id }}
    >
      Hand back
    </OrderButton>
  );
