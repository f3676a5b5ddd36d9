
#include "api/habitat_views.hpp"
#include "api/subjects.hpp"

namespace orrery::api {
namespace {

struct Feelings {
    double energy = 0, hunger = 0, thirst = 0, fear = 0;
};
BOOST_DESCRIBE_STRUCT(Feelings, (), (energy, hunger, thirst, fear))

struct CreatureView {
    std::uint64_t number = 0;
    int x = 0, y = 0, lineage = 0;
    Count generation = 0, age_rounds = 0;
    double mass_kg = 0;
    bool hunts = false;
    Table<double> genes;
    double upkeep = 0;
    Feelings feelings;
    biosphere::Climate climate{};
    std::array<double, biosphere::scent_count> scents{};
    biosphere::Motive motive{};
    std::string reason;
};
BOOST_DESCRIBE_STRUCT(CreatureView, (),
                      (number, x, y, lineage, generation, age_rounds, mass_kg, hunts, genes, upkeep, feelings,
                       climate, scents, motive, reason))

struct CreatureSighting {
    std::int64_t number = 0;
    std::optional<CreatureView> creature;
};
BOOST_DESCRIBE_STRUCT(CreatureSighting, (), (number, creature))

/// A block of cells, of which every `step`th is sampled each way.
struct CellWindow {
    int x = 0, y = 0, width = 0, height = 0, step = 1;
};
BOOST_DESCRIBE_STRUCT(CellWindow, (), (x, y, width, height, step))

/// Lists side by side, which are a fraction of the size of a list of objects.
struct FixtureColumns {
    std::vector<int> x, y, stock;
};
BOOST_DESCRIBE_STRUCT(FixtureColumns, (), (x, y, stock))

struct CreatureColumns {
    std::vector<std::uint64_t> number;
    std::vector<int> x, y, lineage, size, diet, resists, motive;
};
BOOST_DESCRIBE_STRUCT(CreatureColumns, (), (number, x, y, lineage, size, diet, resists, motive))

struct HabitatFrame {
    Count round = 0, population = 0;
    CellWindow window;
    std::vector<int> forage;
    std::vector<std::vector<int>> scents;
    FixtureColumns trees, dams;
    std::uint64_t thinning = 1;
    CreatureColumns creatures;
    std::vector<std::string> motives;
    std::optional<CreatureSighting> followed;
};
BOOST_DESCRIBE_STRUCT(HabitatFrame, (),
                      (round, population, window, forage, scents, trees, dams, thinning, creatures, motives,
                       followed))

std::string reason_for_move(const CreatureView& creature, biosphere::Realm realm) {
    using enum biosphere::Motive;
    switch (creature.motive) {
        case born:
            return creature.generation == 0 ? "It is a founder, and has not moved yet."
                                            : "It has just been born.";
        case wandering:
            return "Nothing drew it strongly, so it wandered.";
        case grazing:
            return realm == biosphere::Realm::sea ? "Hunger drew it toward richer plankton and weed."
                                                  : "Hunger drew it toward richer grass and fruit.";
        case seeking_water:
            return "Thirst drew it toward the nearest water.";
        case drinking:
            return "It was thirsty and beside water, so it stopped to drink.";
        case seeking_comfort:
            return "It made for a climate that its genes resist better.";
        case fleeing:
            return "It saw a hunter, and fled.";
        case stalking:
            return "It was hungry and saw prey, so it gave chase.";
        case killing:
            return "It caught a grazer, and ate it.";
        case mating:
            return "It was well fed and found an adult of its species, so it bred.";
        case danger_scent:
            return creature.hunts ? "It followed the danger pheromone of frightened prey."
                                  : "It smelled the danger pheromone of others, and turned away.";
        case food_scent:
            return "It was hungry, and followed the food pheromone of the well fed.";
        case mating_scent:
            return "It was ready to breed, and followed the mating pheromone.";
    }
    std::unreachable();
}

std::optional<CreatureView> describe_creature(const biosphere::Habitat& habitat, std::int64_t number) {
    const biosphere::Creatures& all = habitat.creatures;
    const auto numbers = all.number.view();
    const auto i = static_cast<std::size_t>(std::ranges::find(numbers, static_cast<std::uint64_t>(number)) -
                                            numbers.begin());
    if (i == all.size()) return std::nullopt;
    const biosphere::Field& field = habitat.field;
    const biosphere::Cell cell = all.cell[i];
    const biosphere::Genome genome = all.genome[i];
    biosphere::Traits genes{};
    for (std::size_t gene = 0; gene < genes.size(); ++gene)
        genes[gene] = genome[static_cast<biosphere::Gene>(gene)];
    // Upkeep can take it below zero, a turn before the creature starves.
    const double energy = std::max(all.energy[i], 0.0F);
    CreatureView view{.number = numbers[i],
                      .x = field.x_of(cell),
                      .y = field.y_of(cell),
                      .lineage = all.lineage[i],
                      .generation = all.generation[i],
                      .age_rounds = all.age[i],
                      .mass_kg = habitat.lineages[all.lineage[i]].middling_kg *
                                 biosphere::build_of(genome[biosphere::Gene::size]),
                      .hunts = genome.hunts(),
                      .genes = biosphere::named_genes(genes),
                      .upkeep = all.upkeep[i],
                      .feelings = {energy, 1 - energy, all.thirst[i], all.fear[i]},
                      .climate = field.climate[cell],
                      .motive = all.motive[i]};
    for (std::size_t scent = 0; scent < view.scents.size(); ++scent)
        view.scents[scent] = static_cast<double>(field.scents[scent][cell]) / biosphere::whole_amount;
    view.reason = reason_for_move(view, field.realm);
    return view;
}

CellWindow read_cell_window(const biosphere::Field& field, const Request& request) {
    constexpr std::int64_t most_samples = 65'536;
    const auto read = [&](std::string_view name, int fallback, int least, int most) {
        const std::int64_t value = request.whole(name, fallback);
        if (value < least || value > most)
            fail("{} runs from {} to {} here, not {}", name, least, most, value);
        return static_cast<int>(value);
    };
    CellWindow window{read("x", 0, 0, field.width - 1), read("y", 0, 0, field.height - 1)};
    window.width = read("width", field.width - window.x, 1, field.width - window.x);
    window.height = read("height", field.height - window.y, 1, field.height - window.y);
    const auto samples = [&](int step) {
        return std::int64_t{(window.width + step - 1) / step} * ((window.height + step - 1) / step);
    };
    int finest = 1;
    while (samples(finest) > most_samples) ++finest;
    window.step = read("step", finest, finest, std::max(field.width, field.height));
    return window;
}

int in_255ths(int amount) { return (amount * 255 + biosphere::whole_amount / 2) / biosphere::whole_amount; }

void sample_cells(const biosphere::Field& field, HabitatFrame& frame) {
    const CellWindow& window = frame.window;
    for (int y = window.y; y < window.y + window.height; y += window.step) {
        for (int x = window.x; x < window.x + window.width; x += window.step) {
            const biosphere::Cell cell = field.cell(x, y);
            frame.forage.push_back(in_255ths(field.forage[cell]));
            for (std::size_t scent = 0; scent < frame.scents.size(); ++scent)
                frame.scents[scent].push_back(in_255ths(field.scents[scent][cell]));
            const biosphere::Ground ground = field.ground[cell];
            if (ground != biosphere::Ground::tree && ground != biosphere::Ground::dam) continue;
            FixtureColumns& fixtures = ground == biosphere::Ground::tree ? frame.trees : frame.dams;
            fixtures.x.push_back(x);
            fixtures.y.push_back(y);
            fixtures.stock.push_back(in_255ths(field.stock[cell]));
        }
    }
}

void gather_creatures(const biosphere::Habitat& habitat, HabitatFrame& frame) {
    constexpr std::size_t most_listed = 12'000;
    const biosphere::Creatures& all = habitat.creatures;
    const biosphere::Field& field = habitat.field;
    const CellWindow& window = frame.window;
    const auto cells = all.cell.view();
    std::vector<std::size_t> inside;
    for (int y = window.y; y < window.y + window.height; ++y)
        for (auto at = std::ranges::lower_bound(cells, field.cell(window.x, y));
             at != cells.end() && *at < field.cell(window.x + window.width, y); ++at)
            inside.push_back(at - cells.begin());
    // By number and in powers of two, so that the same ones stay in sight from frame to frame.
    frame.thinning = std::bit_ceil((inside.size() + most_listed - 1) / most_listed);
    CreatureColumns& shown = frame.creatures;
    for (const std::size_t i : inside) {
        const bool followed = frame.followed && std::cmp_equal(frame.followed->number, all.number[i]);
        if (all.number[i] % frame.thinning != 0 && !followed) continue;
        shown.number.push_back(all.number[i]);
        shown.x.push_back(field.x_of(cells[i]));
        shown.y.push_back(field.y_of(cells[i]));
        shown.lineage.push_back(all.lineage[i]);
        const auto steps = all.genome[i].steps;
        const auto resistances = std::span(steps).first<biosphere::climate_count>();
        shown.resists.push_back(
            static_cast<int>(std::ranges::max_element(resistances) - resistances.begin()));
        shown.size.push_back(steps[static_cast<std::size_t>(biosphere::Gene::size)]);
        shown.diet.push_back(steps[static_cast<std::size_t>(biosphere::Gene::diet)]);
        shown.motive.push_back(static_cast<int>(all.motive[i]));
    }
}

}  // namespace

Reply habitat_frame_view(const World& world, const Request& request) {
    const auto& habitat = world.get<biosphere::Habitat>(find_habitat(world, request));
    HabitatFrame frame{.round = habitat.rounds,
                       .population = static_cast<Count>(habitat.creatures.size()),
                       .window = read_cell_window(habitat.field, request),
                       .motives = type_of<biosphere::Motive>().choices};
    if (request.whole("scents", 0) != 0) frame.scents.resize(biosphere::scent_count);
    if (request.parameters.find("follow")) {
        const std::int64_t number = request.whole("follow");
        frame.followed = {number, describe_creature(habitat, number)};
    }
    sample_cells(habitat.field, frame);
    gather_creatures(habitat, frame);
    return json_reply(frame);
}

Reply creature_view(const World& world, const Request& request) {
    const std::int64_t number = request.whole("number");
    const auto view = describe_creature(world.get<biosphere::Habitat>(find_habitat(world, request)), number);
    if (!view) fail<NotFound>("no creature of that habitat that lives has the number {}", number);
    return json_reply(*view);
}

std::vector<Route> habitat_frame_routes() {
    return {
        {"GET", "habitats/{habitat}/frame", habitat_frame_view, "Its creatures just now, packed for drawing",
         one<HabitatFrame>(),
         "x:integer y:integer width:integer height:integer step:integer follow:integer scents:integer"},
        {"GET", "habitats/{habitat}/creatures/{number}", creature_view, "One creature", one<CreatureView>()},
    };
}

}  // namespace orrery::api
