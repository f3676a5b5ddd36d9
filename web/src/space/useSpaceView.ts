import { type RefObject, useEffect, useEffectEvent, useState } from "react";
import { useCourse } from "../api/flights";
import { useSystem } from "../api/queries";
import { useSession } from "../api/session";
import type { Bodies, Body } from "../api/types";
import { numbers } from "../lib/address";
import { clamp } from "../lib/maths";
import { useDebounced } from "../lib/hooks";
import { usePreferences } from "../lib/preferences";
import { amend, findNamed, go, useAddress } from "../lib/router";
import { useMemberInAddress } from "../swarms/members";
import type { Pose } from "./rig";
import { SpaceView } from "./SpaceView";

const REMEMBER_AFTER_MS = 400;

function poseInAddress(bodies: Body[]): Pose | undefined {
  const { params } = useAddress.getState();
  const target = findNamed(bodies, params?.at);
  const [rangeKm, yaw = 0, pitch = 0] = numbers(params?.view, 3) ?? [];
  if (!target || rangeKm === undefined || rangeKm <= 0) return undefined;
  return { target: target.id, rangeKm, yaw, pitch: clamp(pitch, -1.55, 1.55) };
}

/** Keeps a 3D view in `stage` in step with the world, the preferences and the address. */
export function useSpaceView(
  stage: RefObject<HTMLElement | null>,
  bodies: Bodies,
  body: Body | undefined,
  close: boolean,
) {
  const [view, setView] = useState<SpaceView | Error>();
  const [pose, setPose] = useState<Pose>();
  const { hiddenKinds, orbits, labels, zones, clouds } = usePreferences();
  const member = useMemberInAddress();
  const course = useCourse((state) => state.course);
  const nebula = useSystem().data?.nebula?.color;
  const selected = body?.id;
  const nameOf = (id: number | undefined) => bodies.items.find((each) => each.id === id)?.name;
  const ready = view instanceof SpaceView ? view : undefined;

  const pick = useEffectEvent((id: number | undefined, index?: number) => {
    const chosen = { body: nameOf(id), params: { member: index?.toString() } };
    if (!close) amend(chosen);
    else if (id !== undefined) go({ screen: "body", ...chosen });
  });
  const create = useEffectEvent((element: HTMLElement) => {
    try {
      return new SpaceView(element, bodies, { pick: (id, index) => pick(id, index), aim: setPose });
    } catch (error) {
      return error as Error;
    }
  });
  // Each world opens by a job, and has a view of its own.
  const job = useSession((session) => (session.job?.state === "done" ? session.job.id : undefined));
  useEffect(() => {
    const made = stage.current ? create(stage.current) : undefined;
    // eslint-disable-next-line react-hooks/set-state-in-effect -- it can be made only once its element is laid out
    setView(made);
    if (!(made instanceof SpaceView)) return;
    const stopFollowing = useSession.subscribe(made.redraw);
    return () => {
      stopFollowing();
      made.dispose();
    };
  }, [stage, job]);

  useEffect(
    () =>
      ready?.show(bodies, {
        selected,
        hiddenKinds,
        orbits,
        labels,
        zones,
        clouds,
        member,
        course,
        nebula,
        close,
      }),
    [ready, bodies, selected, hiddenKinds, orbits, labels, zones, clouds, member, course, nebula, close],
  );

  const arrive = useEffectEvent((at: SpaceView) => {
    const remembered = !close && poseInAddress(bodies.items);
    if (remembered) at.moveTo(remembered);
    else if (selected === undefined) at.showWhole();
    else at.approach(selected);
  });
  const page = close ? selected : undefined;
  // A point that has become a globe is worth a closer look.
  const pointlike = close && body?.known === "detected";
  useEffect(() => ready && arrive(ready), [ready, page, pointlike]);

  const remember = useEffectEvent(({ target, rangeKm, yaw, pitch }: Pose) => {
    if (useAddress.getState().screen !== "system") return;
    amend({
      params: {
        at: nameOf(target),
        view: [rangeKm.toPrecision(3).replace("+", ""), yaw.toFixed(2), pitch.toFixed(2)].join(),
      },
    });
  });
  const settled = useDebounced(pose, REMEMBER_AFTER_MS);
  useEffect(() => settled && remember(settled), [settled]);

  return { view: ready, error: view instanceof Error ? view : null, pose };
}
