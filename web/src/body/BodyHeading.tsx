import type { ReactNode } from "react";
import type { Body } from "../api/types";
import { describeKind } from "./family";

/** A body's name and what it is, with `children` as the buttons beside them. */
export const BodyHeading = ({
  bodies,
  body,
  children,
}: {
  bodies: Body[];
  body: Body;
  children: ReactNode;
}) => (
  <>
    <div className="heading">
      <div>
        <h2>{body.name}</h2>
        <small>{describeKind(bodies, body)}</small>
      </div>
      {children}
    </div>
    {body.description && <p className="description">{body.description}</p>}
  </>
);
