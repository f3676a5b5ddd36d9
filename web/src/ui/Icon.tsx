const PATHS = {
  play: "M5 3l8 5-8 5z",
  pause: "M5.5 3v10M10.5 3v10",
  step: "M4 3.5l6 4.5-6 4.5zM12.5 3.5v9",
  leaf: "M2.5 13.5L9 7M4.5 11.5C2.5 6 7 2.5 13.5 2.5 13.5 9 10 13.5 4.5 11.5",
  slower: "M8 4L4 8l4 4M12.5 4l-4 4 4 4",
  faster: "M8 4l4 4-4 4M3.5 4l4 4-4 4",
  search: "M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14",
  save: "M3 2.5h8l2.5 2.5v8.5h-10.5zM5.5 2.5v3.5h4.5M5.5 13.5v-4h5.5v4",
  undo: "M5.5 3L2.5 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7",
  redo: "M10.5 3l3 3-3 3M13 6H6.5a3.5 3.5 0 000 7H9",
  link: "M6.5 9.5l3-3M7 4.5l1-1a3.2 3.2 0 014.5 4.5l-1 1M9 11.5l-1 1A3.2 3.2 0 013.5 8l1-1",
  globe: "M8 2a6 6 0 100 12A6 6 0 008 2zM2 8h12M8 2c-3.2 3-3.2 9 0 12M8 2c3.2 3 3.2 9 0 12",
  log: "M3 4h10M3 8h10M3 12h6",
  help: "M5.5 5.8a2.5 2.5 0 113.8 2.1C8.5 8.4 8 8.9 8 10M8 12.8v.2",
  close: "M4 4l8 8M12 4l-8 8",
  edit: "M3 13l.7-3L11 2.7 13.3 5 6 12.3z",
  pin: "M6 2.5h4l-.5 4 2.5 3H4l2.5-3zM8 9.5V14",
  download: "M8 2.5V10M5 7.5l3 3 3-3M3 13.5h10",
  upload: "M8 10.5V3M5 5.5l3-3 3 3M3 13.5h10",
  trash: "M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9",
  dice: "M3 3h10v10H3zM5.8 5.8h.1M10.2 10.2h.1M8 8h.1",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  frame: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  swap: "M3 5.5h10l-2.5-2.5M13 10.5H3L5.5 13",
  bell: "M3 11.5h10c-1.2-1.2-1.3-2.8-1.3-5a3.7 3.7 0 00-7.4 0c0 2.2-.1 3.8-1.3 5zM6.8 13.8h2.4",
  sound: "M2.5 6v4H5l3.5 3V3L5 6zM11 6a3 3 0 010 4M12.8 4a5.8 5.8 0 010 8",
  muted: "M2.5 6v4H5l3.5 3V3L5 6zM11 6.3l3.4 3.4M14.4 6.3L11 9.7",
  layers: "M8 2.5l6 3-6 3-6-3zM2 8.2l6 3 6-3M2 10.8l6 3 6-3",
  outliner: "M2.5 3h11v10h-11zM9.5 3v10",
  target: "M8 4a4 4 0 100 8 4 4 0 000-8zM8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg className="icon" viewBox="0 0 16 16" aria-hidden>
    <path d={PATHS[name]} />
  </svg>
);
