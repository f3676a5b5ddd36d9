find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

collect_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_executable(unit_tests EXCLUDE_FROM_ALL ${sources})
target_include_directories(unit_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(unit_tests PRIVATE orrery_api GTest::gmock GTest::gtest_main PNG::PNG ZLIB::ZLIB rapidcheck)
target_precompile_headers(unit_tests PRIVATE ${library_headers} <gmock/gmock.h> <rapidcheck.h> <nlohmann/json.hpp>)
target_compile_options(unit_tests PRIVATE -O1)
target_compile_definitions(unit_tests PRIVATE ORRERY_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

# One unity file per folder, so that a change rebuilds only its own room's tests.
set_target_properties(unit_tests PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME room)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${room}")
endforeach()

include(GoogleTest)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
