#include "domains/mechatronic/design/generator.hpp"

#include "core/maths.hpp"
#include "domains/mechatronic/design/arrangement.hpp"
#include "domains/mechatronic/design/brief.hpp"
#include "domains/mechatronic/design/figures.hpp"
#include "domains/mechatronic/design/floor.hpp"

namespace orrery::mechatronic {
namespace {

/// Finds how much of each rating a ship needs. Every module adds mass, load and crew, which call for more
/// modules, so it lays the ship out, makes up what is short, and goes round until nothing is.
class ShipSizer {
public:
    ShipSizer(const Content& content, const ShipClass& ship_class, const ShipPurpose& purpose,
              const Brief& brief, Stream stream)
        : content_(&content),
          rules_(&content.get<ShipGenerator>()),
          class_(&ship_class),
          brief_(&brief),
          stream_(stream),
          endurance_days_(brief.endurance_days.value_or(
              std::min(ship_class.endurance_days, purpose.endurance_days.value_or(maths::infinity)))) {
        const std::optional<Drive> drive = brief.drive ? brief.drive : purpose.drive;
        std::vector<const ShipClass::Plan*> plans;
        for (const auto& plan : ship_class.plans)
            if (drive && drive_of(plan) == drive) plans.push_back(&plan);
        Stream draws = stream.fork("plan");
        plan_ = plans.empty() ? &draws.pick(ship_class.plans) : draws.pick(plans);

        for (std::size_t i = 0; i < ship_class.fits.size(); ++i)
            wanted_[choice_named<Rating>(ship_class.fits.ids[i], "rating")] = ship_class.fits.rows[i];
        for (std::size_t i = 0; i < rating_count; ++i)
            if (static_cast<Rating>(i) != Rating::berths)
                wanted_.values[i] = std::max(wanted_.values[i], brief.least.values[i]);
    }

    void add_payload(const ShipPurpose& purpose, double scale) {
        for (std::size_t i = 0; i < purpose.fits.size(); ++i) {
            const std::string& id = purpose.fits.ids[i];
            const auto rating = choice_named<Rating>(id, "rating");
            const double amount = purpose.fits.rows[i] * scale *
                                  stream_.fork(id).uniform(rules_->variety[0], rules_->variety[1]);
            const double smallest = entry_named(rules_->source.at(id, "source").modules[0]).ratings[rating];
            if (rating == Rating::berths)
                passengers_ = std::ceil(amount);
            else if (i == 0 || rating == Rating::hold_t || amount >= rules_->least_share * smallest)
                wanted_[rating] = std::max(wanted_[rating], amount);
        }
    }

    /// None if the ship outgrows its class first.
    std::optional<Layout> settle(std::string_view class_id) {
        constexpr int most_rounds = 60;
        Layout layout{.ship_class = std::string(class_id)};
        for (int round = 0; round < most_rounds; ++round) {
            const auto fittings = choose_fittings();
            if (!fittings) break;
            layout.modules = arrange_fittings(*content_, *class_, *fittings, stream_.fork("style"));
            if (!check_layout(*content_, layout) || dry_mass_t(*content_, layout) > class_->most_dry_t) break;
            if (!make_up_shortfalls(layout)) return layout;
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] const ModuleCatalogue::Entry& entry_named(const std::string& id) const {
        return *content_->derived<ModuleCatalogue>().find(id);
    }

    [[nodiscard]] std::optional<Drive> drive_of(const ShipClass::Plan& plan) const {
        if (plan.drives.empty()) return std::nullopt;
        return entry_named(plan.drives[0]).module->drive->kind;
    }

    /// The smallest of the modules of which a handful will do, or else the largest.
    Fitting choose(Rating rating, const std::vector<std::string>& modules, Bay bay) {
        Fitting fitting{.bay = bay};
        for (const std::string& id : modules) {
            fitting.entry = &entry_named(id);
            const Module& module = *fitting.entry->module;
            const double exact = wanted_[rating] / fitting.entry->ratings[rating];
            fitting.count = static_cast<int>(std::ceil(std::min(exact - 1e-9, 1e6)));
            if (goes_outside(module)) fitting.count += fitting.count % 2;
            const bool repeats_well =
                module.fragile || bay == Bay::tanks || bay == Bay::cargo || rating == Rating::provisions_t;
            const double handful = stream_.fork(id).uniform(1, 2) * (repeats_well ? 5 : 2.5);
            if (fitting.count <=
                (module.clear == Clearance::abeam && !module.fragile ? std::min(handful, 4.0) : handful))
                break;
        }
        given_[rating] = fitting.count * fitting.entry->ratings[rating];
        return fitting;
    }

    /// None if they would be too many.
    std::optional<std::vector<Fitting>> choose_fittings() {
        std::vector<Fitting> fittings{{&entry_named(class_->bridge), 1, Bay::bridge}};
        if (const auto drive = drive_of(*plan_))
            if (const Rating thrust = Ratings::for_drive(Rating::chemical_kn, *drive); wanted_[thrust] > 0)
                fittings.push_back(choose(thrust, plan_->drives, Bay::drives));
        for (std::size_t i = 0; i < rules_->source.size(); ++i)
            if (const auto rating = choice_named<Rating>(rules_->source.ids[i], "rating");
                wanted_[rating] > 0)
                fittings.push_back(
                    choose(rating, rules_->source.rows[i].modules, rules_->source.rows[i].bay));
        std::size_t count = 0;
        for (const Fitting& fitting : fittings) count += fitting.count;
        if (count > most_modules) return std::nullopt;
        return fittings;
    }

    /// False if there was none.
    bool make_up_shortfalls(const Layout& layout) {
        const Ratings has = ratings_of(*content_, layout);
        const double people =
            std::max(std::ceil(has[Rating::crew]) + std::max(passengers_, brief_->passengers),
                     brief_->least[Rating::berths]);
        const Figures figures =
            figures_of(*content_, layout, {plan_->sunlight.value_or(1), people + brief_->sleeper_rations});
        bool short_of_any = false;
        const auto need = [&](Rating rating, double amount) {
            if (has[rating] >= amount) return;
            wanted_[rating] = given_[rating] + std::max(amount - has[rating], 1e-3 * amount);
            short_of_any = true;
        };

        // Provisions wait for the recyclers, without which they would be far too many.
        need(Rating::berths, people);
        if (short_of_any) return true;
        need(Rating::life_support, std::max(has[Rating::berths], people + brief_->sleeper_rations));
        if (short_of_any) return true;
        const double used_kg_day = figures.food_kg_day + figures.water_kg_day + figures.oxygen_kg_day;
        need(Rating::provisions_t, used_kg_day * endurance_days_ * rules_->provisions_margin / kg_per_t);

        const double power_kw = figures.draw_kw * rules_->power_margin;
        if (plan_->sunlight)
            need(Rating::solar_kw, power_kw / *plan_->sunlight);
        else
            need(Rating::reactor_kw, power_kw);
        need(Rating::battery_kwh, figures.essential_kw * rules_->battery_hours);
        need(Rating::radiator_kw, figures.heat_kw * rules_->power_margin);

        need(Rating::legs_kn, figures.laden_t * class_->lands_m_s2.value_or(0));
        if (class_->heat_shield) need(Rating::heat_shield_t, figures.laden_t);
        if (const auto drive = drive_of(*plan_)) {
            need(Ratings::for_drive(Rating::chemical_kn, *drive),
                 figures.laden_t * plan_->acceleration_m_s2.value_or(1e-6));
            if (has.thrust_kn(*drive) > 0) {
                const double ratio =
                    maths::exp(brief_->round_trip_km_s.value_or(plan_->round_trip_km_s.value_or(0)) /
                               has.exhaust_km_s(*drive));
                const double spent_t = figures.fuelled_t - has.tank_t(*drive);
                const double cargo_t = figures.laden_t - figures.fuelled_t;
                need(Ratings::for_drive(Rating::chemical_tank_t, *drive),
                     ((spent_t + cargo_t) * ratio - cargo_t) * ratio - spent_t);
            }
        }
        return short_of_any;
    }

    const Content* content_;
    const ShipGenerator* rules_;
    const ShipClass* class_;
    const Brief* brief_;
    const ShipClass::Plan* plan_ = nullptr;
    Stream stream_;
    double endurance_days_;
    double passengers_ = 0;
    /// What is asked of each rating's own modules, and what they give in whole numbers.
    Ratings wanted_, given_;
};

}  // namespace

Layout generate_design(const Content& content, std::string_view ship_class, std::string_view purpose,
                       Stream stream) {
    return design_to_brief(content, ship_class, purpose, {}, stream);
}

Layout design_to_brief(const Content& content, std::string_view ship_class, std::string_view purpose,
                       const Brief& brief, Stream stream) {
    const ShipClass& class_row = content.get<Table<ShipClass>>().at(ship_class, "class");
    const ShipPurpose& purpose_row = content.get<Table<ShipPurpose>>().at(purpose, "purpose");

    // A ship that outgrows its class is tried again in another style, with a little less payload.
    constexpr std::uint64_t most_attempts = 60;
    constexpr double shrinking = 0.92;
    double scale = class_row.scale;
    for (std::uint64_t attempt = 0; attempt < most_attempts; ++attempt, scale *= shrinking) {
        ShipSizer sizer(content, class_row, purpose_row, brief,
                        stream.fork(ship_class).fork(purpose).fork(attempt));
        sizer.add_payload(purpose_row, scale);
        auto layout = sizer.settle(ship_class);
        if (!layout || !faults_of(content, *layout).empty()) continue;
        layout->name = stream.fork("name").fork(ship_class).pick(purpose_row.names);
        return *std::move(layout);
    }
    fail<Refused>("the packs' modules make no valid {} for the purpose '{}'", in_sentence(class_row.name),
                  purpose);
}

}  // namespace orrery::mechatronic
