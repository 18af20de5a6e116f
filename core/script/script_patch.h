#pragma once

#include "core/script/directives.h"
#include "core/sizing/sizing.h"

namespace jobfit {

/// The edits that give a script each managed directive that differs between `before` and `after`, two sets that jobfit
/// wrote. What such a directive replaces goes, as --mem-per-cpu does for --mem. All else stays.
QList<TextEdit> patchDirectives(const Directives& script, const Directives& before, const Directives& after,
                                const Cluster* cluster);

/// The directives that ask for these resources as the sizing does, and for those that the script ties to them.
QString resizedDirectives(const Directives& script, QList<Resource> resources, const Sizing& sizing,
                          const Cluster* cluster);

/// The edits that make a script ask for one resource as the sizing does.
QList<TextEdit> resizing(const Directives& script, Resource resource, const Sizing& sizing, const Cluster* cluster);

} // namespace jobfit
