find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Concurrent)

# KDE Frameworks 5 can be built for either Qt, and distributions build it for Qt 5.
find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    set(highlighter KF6::SyntaxHighlighting)
else()
    # A static build links Qt Network without looking for it.
    find_package(Qt6 REQUIRED COMPONENTS Network)
    find_package(KF5SyntaxHighlighting QUIET)
    set(highlighter KF5::SyntaxHighlighting)
    if(KF5SyntaxHighlighting_FOUND)
        get_target_property(highlighter_needs ${highlighter} INTERFACE_LINK_LIBRARIES)
    endif()
    if(NOT highlighter_needs MATCHES "Qt6::")
        unset(KF5SyntaxHighlighting_DIR CACHE)
        message(FATAL_ERROR "jobfit needs KSyntaxHighlighting built for Qt 6; one built for Qt 5 will not do. "
            "Run ./bootstrap build, or see docs/building.md.")
    endif()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(jobfit-ui STATIC ${sources})
add_library(jobfit::ui ALIAS jobfit-ui)
target_link_libraries(jobfit-ui PUBLIC jobfit::core Qt6::Widgets Qt6::Charts Qt6::Concurrent ${highlighter})
