#include "domains/geology/deposits.hpp"

#include "core/maths.hpp"
#include "core/sorting.hpp"

namespace orrery::geology {
namespace {

constexpr double bar_pa = 1e5;
/// Of one mineral from one cause, so that a body's sum is exact in a double.
constexpr double most_lode_t = 2.5e14;

/// All of one mineral that one cause has gathered.
struct Lode {
    std::size_t mineral;
    std::string cause;
    Count tonnes;
    int sites;
    Bounds grade, accessibility;
};

Count whole_tonnes(double tonnes) { return static_cast<Count>(std::min(tonnes, most_lode_t)); }

double draw_within(Stream& stream, const Bounds& bounds) {
    return bounds[0] * maths::pow(bounds[1] / bounds[0], stream.uniform());
}

Stream stream_of(std::string_view seed, const Origin& origin) {
    return Stream(seed).fork("geology").fork(origin.key);
}

std::vector<Lode> giant_lodes(const Content& content, const Origin& origin) {
    constexpr double easy_escape_m_s = 5000;
    const auto& rules = content.get<Rules>();
    const auto& decks = content.get<Table<Deck>>();
    const double escape_m_s = std::sqrt(2 * origin.gravity_m_s2() * 1000 * origin.radius_km);
    std::vector<Lode> lodes;
    for (std::size_t i = 0; i < decks.size(); ++i) {
        const auto pressure_pa = deck_pressure_pa(rules, decks.rows[i], origin);
        if (!pressure_pa) continue;
        const double air_t = *pressure_pa / origin.gravity_m_s2() * origin.area_km2() * 1000;
        const double access =
            std::min(easy_escape_m_s / escape_m_s, 1.0) / std::sqrt(std::max(*pressure_pa / bar_pa, 1.0));
        const Table<double>& grades = decks.rows[i].grades;
        for (std::size_t j = 0; j < grades.size(); ++j)
            lodes.push_back({*content.get<Table<Mineral>>().index_of(grades.ids[j]),
                             decks.ids[i],
                             whole_tonnes(air_t * rules.skimmable_share * grades.rows[j]),
                             1,
                             {grades.rows[j], grades.rows[j]},
                             {access, access}});
    }
    return lodes;
}

std::vector<Lode> lodes_of(const Content& content, std::string_view seed, const Geology& geology) {
    constexpr double earth_km = 6371;
    const Origin& origin = geology.origin;
    if (origin.birthplace == Birthplace::in_gas) return giant_lodes(content, origin);
    const auto& causes = content.get<Table<Cause>>();
    const auto& minerals = content.get<Table<Mineral>>();
    const Stream luck = stream_of(seed, origin).fork("richness");
    std::vector<Lode> lodes;
    for (std::size_t i = 0; i < causes.size(); ++i) {
        const Cause& cause = causes.rows[i];
        if (!meets(cause.when, origin, geology.interior)) continue;
        const int sites =
            static_cast<int>(std::ceil(cause.sites * std::sqrt(std::min(origin.radius_km / earth_km, 4.0))));
        for (std::size_t j = 0; j < cause.yields.size(); ++j) {
            const std::size_t mineral = *minerals.index_of(cause.yields.ids[j]);
            const auto host = minerals.rows[mineral].host;
            // Half the body's mass is the share at which a yield is as the pack gives it.
            const double plenty = host ? std::sqrt(2 * geology.interior.mix[std::to_underlying(*host)]) : 1;
            const double richness =
                maths::exp(content.get<Rules>().richness_scatter * luck.fork(cause.yields.ids[j]).normal());
            const Yield& yield = cause.yields.rows[j];
            lodes.push_back({mineral, causes.ids[i],
                             whole_tonnes(yield.t_km2 * origin.area_km2() * plenty * richness), sites,
                             yield.grade, cause.accessibility});
        }
    }
    return lodes;
}

/// Sizes fall with rank, by Zipf's law.
std::vector<Deposit> split_lode(const Lode& lode, const std::string& mineral, double body_km, Stream stream) {
    constexpr double widest_rad = 0.035;
    std::vector<Count> weights;
    for (int rank = 1; rank <= lode.sites; ++rank)
        weights.push_back(static_cast<Count>(stream.uniform(600, 1400) / rank));
    std::vector<Deposit> deposits;
    for (const Count tonnes : apportion(lode.tonnes, weights)) {
        if (tonnes == 0) continue;
        const double share = static_cast<double>(tonnes) / static_cast<double>(lode.tonnes);
        deposits.push_back({mineral,
                            lode.cause,
                            {static_cast<double>(tonnes)},
                            draw_within(stream, lode.grade),
                            draw_within(stream, lode.accessibility),
                            widest_rad * body_km * std::sqrt(share)});
    }
    return deposits;
}

}  // namespace

std::optional<double> deck_pressure_pa(const Rules& rules, const Deck& deck, const Origin& origin) {
    if (origin.birthplace != Birthplace::in_gas) return std::nullopt;
    const double pressure_pa =
        bar_pa * maths::pow(deck.condenses_k.value_or(origin.temperature_k) / origin.temperature_k,
                            rules.adiabat_power);
    if (pressure_pa < rules.deck_pa[0] || pressure_pa > rules.deck_pa[1]) return std::nullopt;
    return pressure_pa;
}

Geology geology_from(const Content& content, std::string_view seed, const Origin& origin) {
    Geology geology{origin, interior_of(content.get<Rules>(), origin)};
    std::vector<Lode> lodes = lodes_of(content, seed, geology);
    sort_stably(lodes, {}, &Lode::mineral);
    for (const Lode& lode : lodes)
        if (lode.tonnes > 0)
            geology.reserves_t[content.get<Table<Mineral>>().ids[lode.mineral]].initial +=
                static_cast<double>(lode.tonnes);
    return geology;
}

std::vector<Deposit> split_reserves(const Content& content, std::string_view seed, const Geology& geology) {
    const std::vector<Lode> lodes = lodes_of(content, seed, geology);
    const Stream stream = stream_of(seed, geology.origin).fork("sites");
    std::vector<Deposit> all;
    for (std::size_t i = 0; i < geology.reserves_t.size(); ++i) {
        const std::string& mineral = geology.reserves_t.ids[i];
        std::vector<Deposit> deposits;
        for (const Lode& lode : lodes)
            if (content.get<Table<Mineral>>().ids[lode.mineral] == mineral)
                deposits.append_range(split_lode(lode, mineral, geology.origin.radius_km,
                                                 stream.fork(mineral).fork(lode.cause)));
        sort_stably(deposits, std::greater{},
                    [](const Deposit& deposit) { return deposit.grade * deposit.accessibility; });
        Count taken = geology.reserves_t.rows[i].taken;
        for (Deposit& deposit : deposits)
            transfer(taken, deposit.tonnes.taken,
                     std::min(taken, static_cast<Count>(deposit.tonnes.initial)));
        all.append_range(deposits);
    }
    return all;
}

std::vector<Deposit> deposits_of(const World& world, Id body) {
    if (const auto* stored = world.find<Deposits>(body)) return stored->sites;
    return split_reserves(world.content(), world.seed(), world.get<Geology>(body));
}

}  // namespace orrery::geology
