# Gives `target` a function `name`() that lists the files under `folder`. It is rewritten when
# any of the further arguments changes.
function(embed_folder target name folder)
    set(output "${PROJECT_BINARY_DIR}/embedded/${name}.cpp")
    set(script "${PROJECT_SOURCE_DIR}/cmake/WriteEmbedded.cmake")
    add_custom_command(OUTPUT "${output}" DEPENDS "${script}" ${ARGN} VERBATIM
        COMMAND ${CMAKE_COMMAND} "-DNAME=${name}" "-DFOLDER=${folder}" "-DOUTPUT=${output}" -P "${script}")
    # A library of its own, so that the room need not wait for the files before it compiles.
    add_library(orrery_${name} STATIC "${output}")
    set_target_properties(orrery_${name} PROPERTIES UNITY_BUILD OFF)
    target_include_directories(orrery_${name} PRIVATE "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${target} INTERFACE orrery_${name})
endfunction()

function(embed_source_folder target name folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*")
    embed_folder(${target} ${name} "${PROJECT_SOURCE_DIR}/${folder}" ${files})
endfunction()

function(embed_font target)
    find_file(ORRERY_FONT DejaVuSans.ttf REQUIRED PATH_SUFFIXES fonts share/fonts/truetype/dejavu
        share/fonts/dejavu share/fonts/dejavu-sans-fonts share/fonts/truetype share/fonts/TTF)
    set(copy "${PROJECT_BINARY_DIR}/font/DejaVuSans.ttf")
    configure_file("${ORRERY_FONT}" "${copy}" COPYONLY)
    embed_folder(${target} font_files "${PROJECT_BINARY_DIR}/font" "${copy}")
endfunction()

function(embed_client target)
    set(web "${PROJECT_SOURCE_DIR}/web")
    set(built "${PROJECT_BINARY_DIR}/client")
    if(NOT ORRERY_CLIENT)
        embed_folder(${target} client_files "${built}")
        return()
    endif()
    find_program(NPM npm REQUIRED)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${web}/src/*" "${web}/public/*")
    add_custom_command(OUTPUT "${built}/index.html" WORKING_DIRECTORY "${web}" VERBATIM
        DEPENDS ${sources} "${web}/index.html" "${web}/package-lock.json" "${web}/vite.config.ts"
        COMMAND "${NPM}" run --silent build -- --outDir "${built}" --emptyOutDir --logLevel warn)
    embed_folder(${target} client_files "${built}" "${built}/index.html")
endfunction()
