#pragma once

#include "api/holdings/ship_words.hpp"
#include "api/routes.hpp"
#include "domains/infrastructure/colony.hpp"

namespace orrery::api {

struct ColonyGas {
    std::string name;
    double t_day = 0;
};
BOOST_DESCRIBE_STRUCT(ColonyGas, (), (name, t_day))

ColonyGas colony_gas(const World& world, std::size_t gas, double mol_s);

/// The colony that the parameter "colony" names. Throws NotFound.
Id find_colony(const World& world, const Request& request);

}  // namespace orrery::api
