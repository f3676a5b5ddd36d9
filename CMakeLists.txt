cmake_minimum_required(VERSION 3.28)
project(orrery VERSION 0.1.0 LANGUAGES CXX)

option(ORRERY_CLIENT "Build the browser client with npm and embed it" ON)
option(ORRERY_TESTS "Define the unit_tests and benchmarks targets" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# A fused multiply-add rounds differently, so results would depend on the processor.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
# GCC then collects no garbage below 2 GB, which saves a twelfth of the build.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=2000000>")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Rooms)
include(Embed)

find_package(Boost 1.81 CONFIG QUIET)
find_path(BOOST_INCLUDE_DIR boost/describe.hpp HINTS ${Boost_INCLUDE_DIRS} REQUIRED)
find_package(CLI11 REQUIRED)
find_package(EnTT REQUIRED)
find_package(fmt REQUIRED)
find_package(Freetype REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(httplib REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(xxHash REQUIRED)
find_package(zstd REQUIRED)

# The rooms, lowest first. Each may include only those above it; tools/check_rooms.py reads this list.
add_room(core PUBLIC fmt::fmt hwy::hwy nlohmann_json::nlohmann_json PRIVATE TBB::tbb xxHash::xxhash)
add_room(content PRIVATE PNG::PNG tomlplusplus::tomlplusplus)
add_room(kernel PUBLIC EnTT::EnTT)
add_room(domains/orbital)
add_room(domains/geology)
add_room(domains/atmosphere)
add_room(domains/mapping PRIVATE hwy::hwy_contrib)
add_room(domains/biosphere)
add_room(domains/personnel)
add_room(domains/mechatronic)
add_room(domains/infrastructure)
add_room(domains/economy)
add_room(domains/faction)
add_room(game)
add_room(io PRIVATE Freetype::Freetype GIF::GIF PNG::PNG pugixml::pugixml zstd::libzstd)
add_room(api)
add_room(server)
add_room(cli PRIVATE CLI11::CLI11)

target_include_directories(orrery_core PUBLIC src)
target_include_directories(orrery_core SYSTEM PUBLIC "${BOOST_INCLUDE_DIR}")
target_compile_definitions(orrery_cli PRIVATE ORRERY_VERSION="${PROJECT_VERSION}")
if(HTTPLIB_IS_COMPILED)
    target_link_libraries(orrery_server PRIVATE httplib::httplib)
else()
    # Only its header: TLS and compression would slow the build, start-up and loopback for nothing.
    target_link_libraries(orrery_server PRIVATE Threads::Threads)
    target_include_directories(orrery_server SYSTEM PRIVATE
        $<TARGET_PROPERTY:httplib::httplib,INTERFACE_INCLUDE_DIRECTORIES>)
endif()
unite_by_folder(game api)
# Little time is spent in these rooms, and -O1 builds a quarter sooner.
foreach(room IN ITEMS content game api server cli)
    target_compile_options(orrery_${room} PRIVATE -O1)
endforeach()
# At -O1 GCC takes the swap of an empty optional for a read of its contents.
target_compile_options(orrery_game PRIVATE -Wno-maybe-uninitialized)
set(library_headers
    <algorithm> <chrono> <expected> <filesystem> <functional> <map> <memory> <mutex> <numeric> <ranges> <set>
    <span> <thread> <variant> <boost/describe.hpp> <entt/entity/storage.hpp> <fmt/format.h> <fmt/ranges.h>)
# A precompiled header serves only one level of optimisation.
share_precompiled(kernel orbital geology atmosphere mapping biosphere personnel mechatronic infrastructure economy
    faction io)
share_precompiled(game api server cli)
embed_core_pack(orrery_content)
embed_font(orrery_io)
embed_client(orrery_server)

add_executable(orrery src/main.cpp)
target_link_libraries(orrery PRIVATE orrery_cli)
install(TARGETS orrery)

if(ORRERY_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
