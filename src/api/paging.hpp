#pragma once

#include "api/routes.hpp"

namespace orrery::api {

/// What HTTP gives of a list at once. The command line gives all of it.
inline constexpr std::int64_t largest_page = 5000;

/// Whether its answer is a list that `turn_to_page` cuts. A route that names `limit` itself makes its own
/// pages.
bool is_paged_for_it(const Route& route);

/// Keeps the items that `offset` and `limit` ask for, and adds `total` and `next_offset`.
Reply turn_to_page(const Route& route, const Request& request, Reply reply);

}  // namespace orrery::api
