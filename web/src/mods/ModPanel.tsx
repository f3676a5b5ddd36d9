// Shows whatever mods keep and offer, from their own descriptions of it.
import { useState } from "react";
import { type ModOrderForm, type ModPanel, useModPanel } from "../api/mods";
import { sendOrder } from "../api/session";
import { figure, whole, words } from "../lib/format";
import { isSite } from "../lib/site";
import { Section } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { Form } from "../ui/Form";
import { NumberField } from "../ui/NumberField";
import { tell } from "../ui/toasts";

type Field = ModOrderForm["fields"][number];

function FieldInput({
  field,
  value,
  onChange,
}: {
  field: Field;
  value: string;
  onChange: (text: string) => void;
}) {
  const label = [field.name ?? words(field.id), field.unit].filter(Boolean).join(", ");
  if (field.kind !== "text")
    return (
      <NumberField
        label={label}
        required
        min={field.least ?? undefined}
        max={field.most ?? undefined}
        value={value}
        onChange={onChange}
      />
    );
  return (
    <label>
      {label}
      {field.choices.length > 0 ? (
        <select value={value} onChange={({ target }) => onChange(target.value)}>
          {field.choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <input value={value} onChange={({ target }) => onChange(target.value)} />
      )}
    </label>
  );
}

function OrderForm({ form, entity }: { form: ModOrderForm; entity?: number }) {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const valueOf = (field: Field) => typed[field.id] ?? String(field.choices[0] ?? field.least ?? "");
  async function give() {
    const texts: Record<string, string> = {};
    const numbers: Record<string, number> = {};
    for (const field of form.fields)
      if (field.kind === "text") texts[field.id] = valueOf(field);
      else numbers[field.id] = Number(valueOf(field));
    await sendOrder({ type: "mod_order", order: form.id, entity, numbers, texts });
    tell(`Ordered: ${form.name}.`);
  }
  return (
    <Form act={give}>
      <div className="fields">
        {form.fields.map((field) => (
          <FieldInput
            key={field.id}
            field={field}
            value={valueOf(field)}
            onChange={(text) => setTyped({ ...typed, [field.id]: text })}
          />
        ))}
        <button disabled={!!form.refusal}>{form.name}</button>
      </div>
      <small>{form.refusal ?? form.description}</small>
    </Form>
  );
}

export const PanelSections = ({ panel, entity }: { panel: ModPanel; entity?: number }) => (
  <>
    {panel.sheets.map((sheet) => (
      <Section key={sheet.id} title={sheet.name}>
        {sheet.description && <small>{sheet.description}</small>}
        <dl>
          {sheet.figures.map(({ id, name, number, unit, text }) => (
            <Figure key={id} label={name}>
              {number === null ? text : Number.isInteger(number) ? whole(number) : figure(number, 3)} {unit}
            </Figure>
          ))}
        </dl>
      </Section>
    ))}
    {panel.orders.length > 0 && !isSite && (
      <Section title="Orders from mods">
        {panel.orders.map((form) => (
          <OrderForm key={form.id} form={form} entity={entity} />
        ))}
      </Section>
    )}
  </>
);

export function ModsOn({ entity }: { entity: number }) {
  const panel = useModPanel(entity);
  return panel && <PanelSections panel={panel} entity={entity} />;
}
