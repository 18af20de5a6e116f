# Builds the data files into the libraries, so that the programs run from anywhere.
set(resources "${CMAKE_CURRENT_LIST_DIR}")

file(GLOB_RECURSE JOBFIT_DATA_FILES CONFIGURE_DEPENDS "${resources}/*.toml")
qt_add_resources(jobfit-core data PREFIX /jobfit BASE "${resources}" FILES ${JOBFIT_DATA_FILES} OPTIONS --no-compress
    OUTPUT_TARGETS JOBFIT_DATA_OBJECTS)

if(JOBFIT_GUI)
    qt_add_resources(jobfit-ui syntax PREFIX /org.kde.syntax-highlighting/syntax-addons
        BASE "${resources}/syntax" FILES "${resources}/syntax/sbatch.xml")
endif()
