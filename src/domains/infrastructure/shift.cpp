#include "domains/infrastructure/shift.hpp"

#include "domains/infrastructure/rationing.hpp"
#include "domains/infrastructure/wear.hpp"
#include "kernel/owners.hpp"

namespace orrery::infrastructure {
namespace {

class ShiftPlanner {
public:
    ShiftPlanner(const World& world, Id id, double days)
        : world_(world),
          id_(id),
          days_(days),
          catalogue_(catalogue_of(world)),
          rules_(catalogue_.rules),
          colony_(world.get<Colony>(id)),
          stock_kg_(world.get<Stores>(id).kg),
          people_(static_cast<double>(personnel::people_at(world, id))),
          labour_(catalogue_.good_count),
          power_(labour_ + 1),
          builders_(labour_ + 2),
          rationing_(labour_ + 3),
          full_kg_(labour_),
          rated_kg_day_(labour_),
          well_stocked_(labour_) {
        shift_.works.resize(colony_.works.size());
        shift_.projects.resize(colony_.queue.size());
        shift_.goods.resize(catalogue_.good_count);
    }

    Shift plan() && {
        for (std::size_t i = 0; i < colony_.works.size(); ++i) rate(colony_.works[i], shift_.works[i]);
        size_stores();
        for (std::size_t i = 0; i < colony_.works.size(); ++i) limit(colony_.works[i], shift_.works[i]);
        muster();
        find_well_stocked();

        const std::vector<Lot> needs = personnel::daily_needs(world_, id_);
        for (GoodRow good = 0; good < labour_; ++good)
            rationing_.left[good] = static_cast<double>(stock_kg_[good]) / days_;
        for (const Lot& need : needs) rationing_.left[need.good] -= need.kg;
        run(Rank::power);
        shift_.power_kw.offered = rationing_.left[power_];
        run(Rank::life);
        repair();

        const double reserve = rules_.reserve_days / days_;
        for (const Lot& need : needs) rationing_.left[need.good] -= need.kg * reserve;
        for (GoodRow good = 0; good < labour_; ++good)
            rationing_.left[good] -= shift_.goods[good].wanted * reserve;
        build();
        run(Rank::industry);
        run(std::nullopt);
        run(Rank::last);

        shift_.workers.used = shift_.workers.offered - rationing_.left[labour_];
        shift_.power_kw.used = shift_.power_kw.offered - rationing_.left[power_];
        spare_fuel();
        total();
        return std::move(shift_);
    }

private:
    [[nodiscard]] const Process& process_of(const Works& works) const {
        return catalogue_.processes[works.process];
    }

    double bonus_of(Group group) {
        std::optional<double>& bonus = bonuses_[std::to_underlying(group)];
        if (!bonus) bonus = multiplier(world_, id_, name_of(group));
        return *bonus;
    }

    /// What it could do with everything to hand.
    void rate(const Works& works, Effort& effort) {
        const Process& process = process_of(works);
        const Building& building = *process.building;
        effort.able = effort.wanted = unbroken(rules_, process, works);
        effort.repairs = repairs_wanted(rules_, process, works, days_);
        effort.pace = pace_at(rules_, process, colony_.surroundings) * output_when_worn(rules_, works.wear) *
                      bonus_of(building.group);
        if (building.digs) effort.pace *= works.seam ? works.seam->yield : 0;

        if (works.off > 0) effort.hindrance = Hindrance::switched_off;
        if (colony_.fine && effort.able < static_cast<double>(works.on()))
            effort.hindrance = Hindrance::broken_down;
        if (effort.pace == 0 && works.on() > 0) {
            effort.wanted = 0;
            effort.hindrance = building.digs        ? Hindrance::worked_out
                               : process.needed_gas ? Hindrance::no_gas
                               : building.open_air && !colony_.surroundings.breathable
                                   ? Hindrance::no_open_air
                                   : Hindrance::no_light;
            return;
        }
        for (const Lot& lot : process.makes)
            rated_kg_day_[lot.good] += static_cast<double>(works.on()) * effort.pace * lot.kg;
        // A home is still a home when it is worn or dark.
        for (const Service service : {Service::homes, Service::spun_homes, Service::hulls})
            shift_.services[service] += static_cast<double>(works.on()) * process.gives[service];
        servable_ += effort.able * effort.pace * process.gives[Service::served];
    }

    void size_stores() {
        const Policy& policy = world_.get<Policy>(id_);
        for (GoodRow good = 0; good < labour_; ++good)
            full_kg_[good] = rules_.full_days * rated_kg_day_[good] +
                             static_cast<double>(policy.goods[good].keep_kg.value_or(0));
        for (const Project& project : colony_.queue)
            for (const Lot& lot : catalogue_.processes[project.process].cost)
                full_kg_[lot.good] += lot.kg * (static_cast<double>(project.count) - project.progress);
    }

    [[nodiscard]] double room_share(GoodRow good) const {
        return share_met(full_kg_[good] - static_cast<double>(stock_kg_[good]), rated_kg_day_[good] * days_);
    }

    /// Cuts it down to what there is a use for.
    void limit(const Works& works, Effort& effort) {
        const Process& process = process_of(works);
        const auto cut = [&](double share, Hindrance hindrance) {
            if (share >= 1 || effort.wanted == 0) return;
            effort.wanted *= share;
            effort.hindrance = hindrance;
        };
        if (!process.makes.empty()) cut(room_share(process.makes[0].good), Hindrance::stores_full);
        if (works.seam)
            cut(share_met(works.seam->left_t * kg_per_t,
                          effort.wanted * effort.pace * process.makes[0].kg * days_),
                Hindrance::worked_out);
        if (process.gives[Service::homes] > 0)
            cut(share_met(people_, shift_.services[Service::homes]), Hindrance::not_needed);
        else if (process.gives[Service::served] > 0)
            cut(share_met(people_, servable_), Hindrance::not_needed);
        if (process.gives[Service::builders] > 0 && colony_.queue.empty()) cut(0, Hindrance::not_needed);

        shift_.jobs[std::to_underlying(process.building->duty)] += effort.wanted * process.building->workers;
        shift_.power_kw.wanted += effort.wanted * process.building->power_kw;
    }

    void muster() {
        const double crew = personnel::crew_labour(world_, id_);
        double on_duty = 0;
        for (std::size_t duty = 0; duty < personnel::duty_count; ++duty) {
            shift_.workers.wanted += shift_.jobs[duty];
            if (crew > 0 && shift_.jobs[duty] > 0)
                on_duty += std::min(shift_.jobs[duty],
                                    personnel::labour(world_, id_, static_cast<personnel::Duty>(duty)));
        }
        on_duty = std::min(on_duty, crew);
        shift_.crew_workers = on_duty + rules_.off_duty_share * (crew - on_duty);
        rationing_.left[labour_] = shift_.workers.offered =
            shift_.crew_workers + personnel::civilian_labour(world_, id_);
    }

    void take_grant(Effort& effort, std::size_t claim_index) const {
        const Rationing::Claim& claim = rationing_.claims[claim_index];
        effort.running = claim.granted;
        if (!claim.lacks) return;
        effort.lacks = *claim.lacks < labour_ ? *claim.lacks : 0;
        effort.hindrance = claim.lacks == labour_     ? Hindrance::labour
                           : claim.lacks == power_    ? Hindrance::power
                           : claim.lacks == builders_ ? Hindrance::builders
                                                      : Hindrance::good;
    }

    /// Where hands are short, works whose good is well stocked wait until all others have had their turn.
    /// Else a dozen settlers would spend their first years filling the stores with ice.
    void find_well_stocked() {
        const double builders = colony_.queue.empty() ? 0 : rules_.builders_share * shift_.workers.offered;
        if (shift_.workers.wanted + builders <= shift_.workers.offered) return;
        // Longer than a coarse step, so that what runs on the stock cannot use it up within one.
        const double stocked_days = rules_.coarse_days * 1.2;
        std::vector<double> enough_kg(labour_);
        for (GoodRow good = 0; good < labour_; ++good)
            enough_kg[good] = full_kg_[good] - (rules_.full_days - stocked_days) * rated_kg_day_[good];
        for (const Lot& need : personnel::daily_needs(world_, id_))
            enough_kg[need.good] += 2 * rules_.reserve_days * need.kg;
        for (GoodRow good = 0; good < labour_; ++good)
            well_stocked_[good] = static_cast<double>(stock_kg_[good]) > enough_kg[good];
    }

    /// Builders' yards run with the works of life, since the queue needs them before industry's turn. None is
    /// the turn of the well stocked.
    [[nodiscard]] std::optional<Rank> turn_of(const Process& process) const {
        if (!process.makes.empty() && well_stocked_[process.makes[0].good]) return std::nullopt;
        return process.gives[Service::builders] > 0 ? Rank::life : process.rank;
    }

    void run(std::optional<Rank> rank) {
        std::size_t claim = rationing_.claims.size();
        for (std::size_t i = 0; i < colony_.works.size(); ++i) {
            const Process& process = process_of(colony_.works[i]);
            const Effort& effort = shift_.works[i];
            if (turn_of(process) != rank) continue;
            rationing_.claim(effort.wanted);
            rationing_.uses(labour_, process.building->workers);
            rationing_.uses(power_, process.building->power_kw);
            for (const Lot& lot : process.uses) {
                rationing_.uses(lot.good, lot.kg * effort.pace);
                shift_.goods[lot.good].wanted += effort.wanted * lot.kg * effort.pace;
            }
            for (const Lot& lot : process.makes)
                if (is_kept(process, lot)) rationing_.makes(lot.good, lot.kg * effort.pace);
            rationing_.makes(power_, effort.pace * power_made_kw(rules_, process, colony_.surroundings));
            rationing_.makes(builders_, effort.pace * process.gives[Service::builders]);
        }
        rationing_.grant();
        for (std::size_t i = 0; i < colony_.works.size(); ++i)
            if (turn_of(process_of(colony_.works[i])) == rank) take_grant(shift_.works[i], claim++);
    }

    /// A by-product that there is no room for is thrown away.
    [[nodiscard]] bool is_kept(const Process& process, const Lot& lot) const {
        return &lot == process.makes.data() || room_share(lot.good) > 0;
    }

    void repair() {
        double parts_kg_day = 0;
        for (std::size_t i = 0; i < colony_.works.size(); ++i) {
            const Works& works = colony_.works[i];
            parts_kg_day += shift_.works[i].repairs * static_cast<double>(works.on()) *
                            overhaul_kg(rules_, process_of(works));
        }
        const std::size_t claim = rationing_.claim(1);
        rationing_.uses(catalogue_.parts, parts_kg_day);
        rationing_.grant();
        shift_.repaired = rationing_.claims[claim].granted;
        shift_.unrepaired_kg_day = parts_kg_day * (1 - shift_.repaired);
        shift_.goods[catalogue_.parts].wanted += parts_kg_day;
        shift_.goods[catalogue_.parts].repairs = parts_kg_day * shift_.repaired;
    }

    void build() {
        if (colony_.queue.empty()) return;
        const double hands = rules_.builders_share * shift_.workers.offered;
        const double skill = multiplier(world_, id_, "construction");
        rationing_.left[builders_] += hands * skill;
        const double hands_per_builder =
            rationing_.left[builders_] > 0 ? hands / rationing_.left[builders_] : 1;
        const double hardness = catalogue_.footing(colony_.footing).work;
        const double builders = rationing_.left[builders_];
        for (std::size_t i = 0; i < colony_.queue.size(); ++i) {
            const Project& project = colony_.queue[i];
            const Process& process = catalogue_.processes[project.process];
            const auto count = static_cast<double>(project.count);
            const double work_days = process.building->work_days * hardness;
            Effort& effort = shift_.projects[i];
            effort.able = effort.wanted =
                std::min(count / process.building->least_days, (count - project.progress) / days_);
            const std::size_t claim = rationing_.claim(effort.wanted);
            for (const Lot& lot : process.cost) rationing_.uses(lot.good, lot.kg);
            rationing_.uses(builders_, work_days);
            rationing_.uses(labour_, work_days * hands_per_builder);
            rationing_.grant();
            take_grant(effort, claim);
            for (const Lot& lot : process.cost) shift_.goods[lot.good].built += effort.running * lot.kg;
            const double workers = effort.running * work_days * hands_per_builder;
            shift_.workers.wanted += workers;
            shift_.jobs[std::to_underlying(personnel::Duty::engineering)] += workers;
        }
        set_materials_aside(builders / hardness);
    }

    /// For the queue's next step. Industry, which makes them later in this one, would else use them all.
    void set_materials_aside(double work_days) {
        for (std::size_t i = 0; i < colony_.queue.size(); ++i) {
            const Project& project = colony_.queue[i];
            const Process& process = catalogue_.processes[project.process];
            const Effort& effort = shift_.projects[i];
            const double to_do =
                (static_cast<double>(project.count) - project.progress) / days_ - effort.running;
            const double next =
                std::max(0.0, std::min({effort.wanted, to_do, work_days / process.building->work_days}));
            work_days -= next * process.building->work_days;
            for (const Lot& lot : process.cost) rationing_.left[lot.good] -= next * lot.kg;
        }
    }

    /// Plants that burn fuel make only what the panels leave to them.
    void spare_fuel() {
        const auto burns = [](const Process& process) {
            return process.rank == Rank::power && !process.uses.empty();
        };
        double burnt_kw = 0;
        for (std::size_t i = 0; i < colony_.works.size(); ++i)
            if (const Process& process = process_of(colony_.works[i]); burns(process))
                burnt_kw += shift_.works[i].running * shift_.works[i].pace *
                            power_made_kw(rules_, process, colony_.surroundings);
        const double spare = share_met(rationing_.left[power_], burnt_kw);
        for (std::size_t i = 0; i < colony_.works.size() && spare > 0; ++i) {
            const Process& process = process_of(colony_.works[i]);
            Effort& effort = shift_.works[i];
            if (!burns(process) || effort.starved() || effort.running == 0) continue;
            for (const Lot& lot : process.uses) {
                double& wanted = shift_.goods[lot.good].wanted;
                wanted = std::max(0.0, wanted - spare * effort.running * effort.pace * lot.kg);
            }
            effort.wanted = effort.running *= 1 - spare;
            effort.hindrance = Hindrance::not_needed;
        }
    }

    void total() {
        Services& services = shift_.services;
        double lit_homes = 0;
        for (std::size_t i = 0; i < colony_.works.size(); ++i) {
            const Process& process = process_of(colony_.works[i]);
            const Effort& effort = shift_.works[i];
            const double output = effort.running * effort.pace;
            for (const Lot& lot : process.uses) shift_.goods[lot.good].used += output * lot.kg;
            for (const Lot& lot : process.makes) {
                GoodRates& rates = shift_.goods[lot.good];
                if (is_kept(process, lot))
                    (process.building->digs ? rates.dug : rates.made) += output * lot.kg;
            }
            const double ready = share_met(effort.running, effort.wanted);
            for (const Service service :
                 {Service::served, Service::treated, Service::builders, Service::research,
                  Service::lifts_t_day, Service::builds_t_day, Service::defence})
                services[service] += effort.able * ready * effort.pace * process.gives[service];
            lit_homes += effort.able * ready * process.gives[Service::homes];
        }
        services[Service::power_kw] = shift_.power_kw.offered;
        shift_.support = life_support_of(catalogue_, colony_, services, people_, lit_homes);
    }

    const World& world_;
    Id id_;
    double days_;
    const Catalogue& catalogue_;
    const Rules& rules_;
    const Colony& colony_;
    const std::vector<Count>& stock_kg_;
    double people_;
    /// The resources that follow the goods.
    std::size_t labour_, power_, builders_;
    Rationing rationing_;
    /// By GoodRow.
    std::vector<double> full_kg_, rated_kg_day_;
    std::vector<bool> well_stocked_;
    double servable_ = 0;
    Shift shift_;
    std::array<std::optional<double>,
               boost::mp11::mp_size<boost::describe::describe_enumerators<Group>>::value>
        bonuses_;
};

}  // namespace

Shift plan_shift(const World& world, Id colony, double days) {
    return ShiftPlanner(world, colony, days).plan();
}

double step_days(const World& world, const Colony& colony) {
    return colony.fine ? 1 : world.rules<Rules>().coarse_days;
}

}  // namespace orrery::infrastructure
