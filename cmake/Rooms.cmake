# Sets `out` to the C++ files under `folder`, and keeps those that need it out of unity builds:
# Highway compiles a *_simd.cpp once per instruction set by including it again, and a *_lib.cpp
# wraps a library so slow to compile that it should not be rebuilt with its neighbours.
function(collect_sources out folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    set(${out} ${sources} PARENT_SCOPE)
    list(FILTER sources INCLUDE REGEX "_(simd|lib)\\.cpp$")
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# Makes src/<folder> a library on top of the room before it. Further arguments are libraries to link.
function(add_room folder)
    cmake_path(GET folder FILENAME name)
    collect_sources(sources "${PROJECT_SOURCE_DIR}/src/${folder}")
    # A room's own files come before its folders', so that a folder can grow without moving them to
    # another unity file.
    file(GLOB own CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp")
    list(PREPEND sources ${own})
    list(REMOVE_DUPLICATES sources)
    add_library(orrery_${name} STATIC ${sources})
    target_link_libraries(orrery_${name} PUBLIC ${last_room} ${ARGN})
    set(last_room orrery_${name} PARENT_SCOPE)
endfunction()

# Moves these folders of a room into the objects `<room>_cold`, which can be given flags of their own.
function(set_apart_cold room)
    list(JOIN ARGN "|" folders)
    get_target_property(sources orrery_${room} SOURCES)
    set(cold ${sources})
    list(FILTER cold INCLUDE REGEX "/src/${room}/(${folders})/[^/]*$")
    list(REMOVE_ITEM sources ${cold})
    add_library(orrery_${room}_cold OBJECT ${cold})
    target_link_libraries(orrery_${room}_cold PRIVATE $<TARGET_PROPERTY:orrery_${room},LINK_LIBRARIES>)
    set_property(TARGET orrery_${room} PROPERTY SOURCES ${sources} $<TARGET_OBJECTS:orrery_${room}_cold>)
endfunction()

# Precompiles `library_headers` in the first room, for it and the others.
function(share_precompiled first)
    if(CMAKE_DISABLE_PRECOMPILE_HEADERS)
        return()
    endif()
    target_precompile_headers(orrery_${first} PRIVATE ${library_headers})
    foreach(room IN LISTS ARGN)
        target_precompile_headers(orrery_${room} REUSE_FROM orrery_${first})
    endforeach()
endfunction()
