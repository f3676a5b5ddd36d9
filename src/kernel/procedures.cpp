#include "kernel/procedures.hpp"

namespace orrery {
namespace {

using Procedure = Engine::Procedure;

std::vector<const Procedure*> all_procedures(const Engine& engine, const Content& content) {
    std::vector<const Procedure*> all;
    all.reserve(engine.procedures.size());
    for (const Procedure& procedure : engine.procedures) all.push_back(&procedure);
    if (engine.mod_procedures)
        for (const Procedure& procedure : engine.mod_procedures(content)) all.push_back(&procedure);
    return all;
}

/// The distinct values of one field, among the procedures of a layer and slot where those are given.
std::vector<std::string> registered(const std::vector<const Procedure*>& all,
                                    std::string ProcedureInfo::* field, std::string_view layer = "",
                                    std::string_view slot = "") {
    std::vector<std::string> values;
    for (const Procedure* procedure : all) {
        const bool matches = procedure->after.empty() && (layer.empty() || procedure->layer == layer) &&
                             (slot.empty() || procedure->slot == slot);
        if (matches && !std::ranges::contains(values, procedure->*field)) values.push_back(procedure->*field);
    }
    return values;
}

void validate_generation(const Engine& engine, const GenerationRules& layers, const Content& content,
                         const Checker& check) {
    const auto all = all_procedures(engine, content);
    check.keys_are(layers, registered(all, &ProcedureInfo::layer), "layer");
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const std::string& layer = layers.ids[i];
        const auto& slots = layers.rows[i];
        check.keys_are(slots, registered(all, &ProcedureInfo::slot, layer), "slot");
        for (std::size_t j = 0; j < slots.size(); ++j)
            check.one_of(slots.rows[j], registered(all, &ProcedureInfo::name, layer, slots.ids[j]),
                         "procedure");
        try {
            plan_layer(engine, content, layer);
        } catch (const InputError& error) {
            check.refuse(slots, error.what());
        }
    }
}

}  // namespace

std::vector<const Procedure*> plan_layer(const Engine& engine, const Content& content, std::string_view layer,
                                         const Table<std::string>& overrides) {
    const auto& slots = content.get<GenerationRules>().at(layer, "layer of generation");
    const auto all = all_procedures(engine, content);
    std::vector<const Procedure*> waiting;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const std::string* chosen = overrides.find(slots.ids[i]);
        const std::string& name = chosen ? *chosen : slots.rows[i];
        const auto found = std::ranges::find_if(all, [&](const Procedure* procedure) {
            return procedure->layer == layer && procedure->slot == slots.ids[i] && procedure->name == name;
        });
        if (found == all.end()) fail("there is no procedure '{}' for {}", name, slots.ids[i]);
        waiting.push_back(*found);
    }

    std::vector<const Procedure*> plan;
    std::vector<std::string> written;
    const auto first_lack = [&](const Procedure* procedure) {
        return std::ranges::find_if(procedure->reads,
                                    [&](const auto& read) { return !std::ranges::contains(written, read); });
    };
    while (!waiting.empty()) {
        const auto ready =
            std::ranges::find_if(waiting, [&](auto* p) { return first_lack(p) == p->reads.end(); });
        if (ready == waiting.end())
            fail("{} '{}' reads {}, which no procedure before it writes", waiting[0]->slot, waiting[0]->name,
                 *first_lack(waiting[0]));
        written.insert(written.end(), (*ready)->writes.begin(), (*ready)->writes.end());
        plan.push_back(*ready);
        for (const Procedure* follower : all)
            if (follower->layer == layer && follower->after == (*ready)->slot) plan.push_back(follower);

        waiting.erase(ready);
    }
    return plan;
}

void run_plan(const std::vector<const Procedure*>& plan, const std::type_info& type, void* context,
              const Stream& stream, const Progress& progress) {
    const auto fraction = [&](std::size_t done) {
        return static_cast<double>(done) / static_cast<double>(plan.size());
    };
    for (std::size_t i = 0; i < plan.size(); ++i) {
        const Procedure& procedure = *plan[i];
        if (*procedure.context != type)
            throw std::logic_error(procedure.name + " takes another type of context");
        progress.report(procedure.slot, fraction(i));
        procedure.run(context, stream.fork(procedure.slot).fork(procedure.name),
                      progress.part(fraction(i), fraction(i + 1)));
    }
}

void install_procedures(Engine& engine) {
    engine.schema.add<GenerationRules>("generation", std::bind_front(validate_generation, std::cref(engine)));
}

}  // namespace orrery
