#pragma once

#include <string>

namespace orrery::api {

/// OpenAPI 3.1 of every route and order, with a line for each route and type so that changes show in a diff.
std::string openapi_text();

}  // namespace orrery::api
