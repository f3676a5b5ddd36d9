import { type ComponentProps, useRef } from "react";

interface FileButtonProps extends ComponentProps<"button"> {
  accept: string;
  /** The name of the hidden input. */
  field: string;
  onFile: (file: File) => void;
}

/** A button that asks for one file. */
export function FileButton({ accept, field, onFile, ...rest }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()} {...rest} />
      <input
        ref={picker}
        type="file"
        accept={accept}
        aria-label={field}
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          target.value = "";
        }}
      />
    </>
  );
}
