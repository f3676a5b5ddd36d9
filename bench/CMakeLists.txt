find_package(benchmark REQUIRED)

collect_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_executable(benchmarks EXCLUDE_FROM_ALL ${sources})
target_include_directories(benchmarks PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(benchmarks PRIVATE orrery_api benchmark::benchmark_main)
