#pragma once

#include "core/sizing/sizing.h"

namespace jobfit {

/// The first line and the directives, with a comment on each resource. The sizing must be ready.
QStringList scriptHeader(const Plan& plan, const Sizing& sizing, const Cluster& cluster);

/// Those that ask for one resource, without their comments. Any sizing will do.
QStringList resourceDirectives(const Sizing& sizing, const Cluster* cluster, Resource resource);

/// The same allocation, asked for at a prompt.
QString sallocLine(const Plan& plan, const Sizing& sizing, const Cluster& cluster);

/// The script with any of jobfit's comments on these resources brought up to date.
QString withReasoning(const QString& script, const Sizing& sizing, const QList<Resource>& resources);

} // namespace jobfit
