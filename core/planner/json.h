#pragma once

#include "core/planner/planner.h"

#include <QJsonArray>
#include <QJsonObject>

// The JSON that docs/cli.md describes. Its keys are an interface: add to them, and keep these.

namespace jobfit {

QJsonObject usageJson(const Usage& usage);
QJsonArray diagnosticsJson(const Diagnostics& diagnostics);
QJsonObject planJson(const Planner& planner);
QJsonObject clusterJson(const Cluster& cluster);

} // namespace jobfit
