#pragma once

#include "api/routes.hpp"

namespace orrery::api {

/// What `GET systems` answers, which depends on the packs alone.
Reply system_choices(const Content& content);

}  // namespace orrery::api
