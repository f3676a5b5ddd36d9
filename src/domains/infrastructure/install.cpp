#include "domains/infrastructure/install.hpp"

#include "domains/infrastructure/catalogue.hpp"
#include "domains/infrastructure/founding.hpp"
#include "domains/infrastructure/freight.hpp"
#include "domains/infrastructure/lifetime.hpp"
#include "domains/infrastructure/orders.hpp"
#include "domains/infrastructure/steps.hpp"

namespace orrery::infrastructure {

void install(Engine& engine) {
    install_catalogue(engine);
    install_lifetime(engine);
    install_steps(engine);
    install_colony_orders(engine);
    install_founding(engine);
    install_freight(engine);
}

}  // namespace orrery::infrastructure
