import { useState } from "react";
import { type Automation, useJournal } from "../api/automation";
import { numbers } from "../lib/address";
import { whole } from "../lib/format";
import { amend, useAddress } from "../lib/router";
import { Choice } from "../ui/Choice";
import { Problem } from "../ui/controls";
import { Deeds } from "./Deeds";

const PAGE = 30;
const ANY = { id: "", name: "All" };

export function Journal({ automation }: { automation: Automation }) {
  const params = useAddress((address) => address.params);
  const area = automation.areas.find(({ id }) => id === params?.area);
  const entity = automation.entities.find(({ id }) => id === numbers(params?.entity, 1)?.[0]);
  const [offset, setOffset] = useState(0);
  const { data: page, error } = useJournal({ area: area?.id, entity: entity?.id, offset, limit: PAGE });
  const filter = (name: string) => (item: { id: number | string }) => {
    setOffset(0);
    amend({ params: { [name]: String(item.id) || undefined } });
  };
  const total = page?.total ?? 0;
  return (
    <>
      <div className="fields">
        <Choice<{ id: string; name: string }>
          label="Area"
          items={[ANY, ...automation.areas]}
          chosen={area ?? ANY}
          onChoose={filter("area")}
        />
        <Choice<{ id: string | number; name: string }>
          label="Ship or colony"
          items={[ANY, ...automation.entities]}
          chosen={entity ?? ANY}
          onChoose={filter("entity")}
        />
        <button disabled={offset === 0} onClick={() => setOffset(offset - PAGE)}>
          Newer
        </button>
        <button disabled={offset + PAGE >= total} onClick={() => setOffset(offset + PAGE)}>
          Older
        </button>
      </div>
      <Problem error={error} />
      {page?.total === 0 && (
        <p className="dim">
          {(area ?? entity)
            ? "Automation has done nothing of this kind."
            : "Automation has done nothing yet. Put an area on Auto, and run the clock."}
        </p>
      )}
      <Deeds deeds={page?.items ?? []} />
      {total > PAGE && (
        <small>
          {whole(offset + 1)} to {whole(Math.min(offset + PAGE, total))} of {whole(total)}
        </small>
      )}
    </>
  );
}
