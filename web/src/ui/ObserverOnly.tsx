import type { ReactNode } from "react";
import { usePlayer } from "../api/markets";
import { isSite } from "../lib/site";

/** Only someone who plays no faction may change the world by decree. */
export const useIsObserver = () => usePlayer()?.faction === null && !isSite;

export const ObserverOnly = ({ children }: { children: ReactNode }) => useIsObserver() && children;
