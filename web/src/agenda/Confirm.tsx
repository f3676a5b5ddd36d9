import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { sendOrder } from "../api/session";
import type { Order } from "../api/types";
import { Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";

interface ConfirmProps {
  label: string;
  question: string;
  order: Order;
  disabled?: boolean;
  /** What it will cost. */
  children: ReactNode;
}

/** A button for an order that has a price, which it shows first. */
export function Confirm({ label, question, order, disabled, children }: ConfirmProps) {
  const [asking, setAsking] = useState(false);
  const { mutate, error, isPending, reset } = useMutation({
    mutationFn: sendOrder,
    onSuccess: () => setAsking(false),
  });
  function close() {
    setAsking(false);
    reset();
  }
  return (
    <>
      <button disabled={disabled} onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={question} onClose={close}>
          <div className="stack">{children}</div>
          <Problem error={error} />
          <footer>
            <button data-focus onClick={close}>
              Cancel
            </button>
            <button className="danger" disabled={isPending} onClick={() => mutate(order)}>
              {label}
            </button>
          </footer>
        </Dialog>
      )}
    </>
  );
}
