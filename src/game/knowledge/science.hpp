#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kernel/world.hpp"

/// Raw data, research and levels, by rows of the pack's `branch`.
namespace orrery::game {

const std::vector<std::string>& branch_ids(const Content& content);
/// Throws NotFound.
const std::string& branch_name(const Content& content, std::string_view branch);

/// Here and below, an empty `branch` means the sum of all.
int science_level(const World& world, Id faction, std::string_view branch);

/// All that it has ever gathered in a branch, and the part of that which awaits research.
double data_gathered_gb(const World& world, Id faction, std::string_view branch);
double data_waiting_gb(const World& world, Id faction, std::string_view branch);
/// Of every branch, to its home.
double data_sent_gb(const World& world, Id faction);

/// Adds raw data, as an event's reward does.
void gain_data(World& world, Id faction, std::string_view branch, double data_gb);

int milestones_reached(const World& world, Id faction);
int codex_size(const World& world, Id faction);

/// An order: how laboratories divide their work. With no shares they divide it evenly.
struct SetResearch {
    Table<double> shares;
};
BOOST_DESCRIBE_STRUCT(SetResearch, (), (shares))

/// An order: a ship or colony beams its owner's unsent data home, and new data as it comes.
struct Transmit {
    Id place{};
    bool on = false;
};
BOOST_DESCRIBE_STRUCT(Transmit, (), (place, on))

/// Of a ship or colony, as far as it works and has power.
double transmitter_kw(const World& world, Id place);
/// What it could send; 0 without a transmitter.
double transmit_gb_day(const World& world, Id place);
/// Switched on, whether or not there is anything to send.
bool is_transmitting(const World& world, Id place);

}  // namespace orrery::game
