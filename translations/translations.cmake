# Compiles each catalogue into the core library. The target update-translations refreshes them from the sources.
set(translations "${CMAKE_CURRENT_LIST_DIR}")
set(generated "${PROJECT_BINARY_DIR}/translations")
file(MAKE_DIRECTORY "${generated}")

file(GLOB catalogues CONFIGURE_DEPENDS "${translations}/jobfit_*.ts")
foreach(catalogue IN LISTS catalogues)
    get_filename_component(name "${catalogue}" NAME_WE)
    add_custom_command(OUTPUT "${generated}/${name}.qm" DEPENDS "${catalogue}" VERBATIM
        COMMAND Qt6::lrelease -silent "${catalogue}" -qm "${generated}/${name}.qm")
    list(APPEND compiled "${generated}/${name}.qm")
endforeach()
add_custom_target(compiled-translations DEPENDS ${compiled})
add_dependencies(jobfit-core compiled-translations)
qt_add_resources(jobfit-core translations PREFIX /jobfit/translations BASE "${generated}" FILES ${compiled}
    OPTIONS --no-compress OUTPUT_TARGETS JOBFIT_TRANSLATION_OBJECTS)

# lupdate reads only code, so the text in the data files reaches it through a generated stub.
add_custom_command(OUTPUT "${generated}/data_text.cpp" DEPENDS ${JOBFIT_DATA_FILES} "${translations}/data_text.cmake"
    VERBATIM COMMAND "${CMAKE_COMMAND}" "-DFILES=${JOBFIT_DATA_FILES}" "-DOUTPUT=${generated}/data_text.cpp"
    -P "${translations}/data_text.cmake")

set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -I . core ui app "${generated}/data_text.cpp")
set(english "${translations}/jobfit_en.ts")
list(REMOVE_ITEM catalogues "${english}")
add_custom_target(update-translations DEPENDS "${generated}/data_text.cpp" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMAND ${lupdate} -pluralonly -ts "${english}"
    COMMAND ${lupdate} -ts "${generated}/template.ts" ${catalogues}
    VERBATIM)
