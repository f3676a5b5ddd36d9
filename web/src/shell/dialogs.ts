import { create } from "zustand";

type DialogName = "help" | "save" | "search" | "alerts" | "detail";

export const useShell = create<{ dialog: DialogName | null; drawer: boolean; inWorld: boolean }>(() => ({
  dialog: null,
  drawer: false,
  inWorld: false,
}));
export const openDialog = (dialog: DialogName) => useShell.setState({ dialog });
export const closeDialog = () => useShell.setState({ dialog: null });
export const flipDrawer = () => useShell.setState(({ drawer }) => ({ drawer: !drawer }));
