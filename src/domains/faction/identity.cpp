#include "domains/faction/identity.hpp"

#include "core/maths.hpp"
#include "domains/economy/economy.hpp"
#include "domains/faction/words.hpp"
#include "domains/personnel/headcount.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::faction {
namespace {

constexpr double golden_angle_deg = 360 / (std::numbers::phi * std::numbers::phi);
constexpr int identity_tries = 32;

int squared_distance(Color a, Color b) {
    return maths::square(a[0] - b[0]) + maths::square(a[1] - b[1]) + maths::square(a[2] - b[2]);
}

/// Ottosson's Oklab (2020), with sRGB's curve taken as a square. In RGB, greens that look alike lie far
/// apart.
std::array<double, 3> oklab_of(Color color) {
    const auto cone = [&](double red, double green, double blue) {
        return maths::cbrt(red * maths::square(color[0] / 255.0) + green * maths::square(color[1] / 255.0) +
                           blue * maths::square(color[2] / 255.0));
    };
    const double l = cone(0.4122, 0.5363, 0.0514);
    const double m = cone(0.2119, 0.6807, 0.1074);
    const double s = cone(0.0883, 0.2817, 0.6300);
    return {0.2105 * l + 0.7936 * m - 0.0041 * s, 1.9780 * l - 2.4286 * m + 0.4506 * s,
            0.0259 * l + 0.7828 * m - 0.8087 * s};
}

}  // namespace

Identities::Identities(const World& world, std::span<const Id> living, Stream stream)
    : content_(&world.content()),
      rules_(&world.rules<NationRules>()),
      first_hue_deg_(stream.uniform(0, 360)) {
    for (const Id nation : living) {
        if (world.has<Nation>(nation)) names_.insert(short_name(world, nation));
        colors_.push_back(world.get<Faction>(nation).color);
    }
}

std::string Identities::next_name(Tongue tongue, const Stream& stream, const std::string& wanted) {
    if (!wanted.empty() && names_.insert(wanted).second) return wanted;
    for (std::uint64_t attempt = 0;; ++attempt) {
        std::string name = coin_name(*content_, tongue, Word::land, stream.fork(attempt));
        // The tongue's sounds have run out.
        if (attempt >= identity_tries) name += fmt::format(" {}", names_.size() + attempt - identity_tries);
        if (names_.insert(name).second) return name;
    }
}

Color Identities::draw_shade(double hue_deg, Stream& stream) const {
    const ColorRules& rules = rules_->colors;
    const double saturation = stream.uniform(rules.saturation[0], rules.saturation[1]);
    return from_hsl(hue_deg, saturation, stream.uniform(rules.lightness[0], rules.lightness[1]));
}

int Identities::gap_of(Color color) const {
    // No eye tells more apart, and comparing with all would take time in the square of their number.
    constexpr std::size_t most_compared = 128;
    int gap = std::numeric_limits<int>::max();
    for (const Color other : std::span(colors_).last(std::min(colors_.size(), most_compared)))
        gap = std::min(gap, squared_distance(color, other));
    return gap;
}

Color Identities::next_color(Stream stream) {
    const double hue_deg = first_hue_deg_ + golden_angle_deg * static_cast<double>(colors_.size());
    Color best = draw_shade(hue_deg, stream);
    for (int attempt = 1;
         attempt < identity_tries && gap_of(best) < maths::square(rules_->colors.min_distance); ++attempt)
        if (const Color color = draw_shade(hue_deg, stream); gap_of(color) > gap_of(best)) best = color;
    return colors_.emplace_back(best);
}

Color Identities::farthest_color(Stream stream) const {
    std::vector<Color> taken = colors_;
    taken.append_range(rules_->colors.shunned);
    std::array<Color, 16> drawn{};
    for (Color& color : drawn) color = draw_shade(stream.uniform(0, 360), stream);
    return std::ranges::max(drawn, {}, [&](Color color) {
        const auto own = oklab_of(color);
        double gap = 1;
        for (const Color rival : taken) {
            const auto other = oklab_of(rival);
            // Shaded relief shows through, so lightness tells less than hue.
            gap = std::min(gap, maths::square(own[0] - other[0]) / 4 + maths::square(own[1] - other[1]) +
                                    maths::square(own[2] - other[2]));
        }
        return gap;
    });
}

Flag draw_flag(Color color, Stream stream) {
    const auto pattern = static_cast<FlagPattern>(stream.below(type_of<FlagPattern>().choices.size()));
    // The heralds' rule, which keeps a flag legible: a pale metal, silver or gold, lies between colours.
    const Color metal = stream.chance(0.5) ? from_hsl(45, 0.3, 0.94) : from_hsl(46, 0.85, 0.78);
    return {pattern, {color, metal, from_hsl(stream.uniform(0, 360), 0.6, 0.22)}};
}

Id create_nation(World& world, Nation nation, Color color, const Stream& stream) {
    const Range& range = world.rules<NationRules>().traits;
    auto trait = [&, draws = stream.fork("traits")] mutable { return draws.uniform(range[0], range[1]); };

    const Id id = world.create();
    nation.index = add_owner(world.get<mapping::Ownership>(nation.body), id);
    world.set(id, Name{nation.land_name});
    world.set(id, Faction{.type = FactionType::government,
                          .color = color,
                          .flag = draw_flag(color, stream.fork("flag")),
                          .personality = {trait(), trait(), trait(), trait(), trait()}});
    world.set(id, personnel::Headcount{});
    world.set(id, personnel::Capacity{});
    world.set(id, economy::Economy{.openness = world.get<Faction>(id).personality.mercantilism});
    const std::string government = nation.government;
    world.set(id, std::move(nation));
    take_government(world, id, government, stream.fork("title"));
    return id;
}

void take_government(World& world, Id nation, const std::string& government, Stream stream) {
    const auto& governments = world.rules<Table<Government>>();
    Nation& state = world.get<Nation>(nation);
    const Government& next = governments.at(government, "government");
    auto& bonuses = world.ensure<Modifiers>(nation).bonuses;
    std::erase_if(bonuses, [&](const Bonus& bonus) {
        return bonus.cause == governments.at(state.government, "government").name;
    });
    for (std::size_t i = 0; i < next.bonuses.size(); ++i)
        bonuses.push_back({next.bonuses.ids[i], next.bonuses.rows[i], next.name});
    state.government = government;

    if (short_name(world, nation) != state.land_name) return;
    world.get<Name>(nation).text = stream.chance(world.rules<NationRules>().titled_share)
                                       ? fill_in(stream.pick(next.titles), {{"name", state.land_name}})
                                       : state.land_name;
}

}  // namespace orrery::faction
