#pragma once

#include "core/base/quantity_text.h"
#include "core/planner/planner.h"
#include "tests/support/environment.h"

#include <QTest>

namespace jobfit {

template <class Unit>
char* toString(const Quantity<Unit>& amount) {
    return QTest::toString(exactText(amount));
}

} // namespace jobfit

namespace jobfit::testing {

/// A shipped cluster, or one of tests/data/clusters.
const Cluster& clusterNamed(const QString& id);

/// A plan in the plan file's own TOML, with `;` for a line break: `peaks = { cores = 4 }; shape.gpus = 2`.
/// It gets a command and an account unless it says otherwise.
Plan planFrom(const QString& toml);

/// A plan with these peaks, `-` for an unknown one: `11 12G 38G 310G 10h`. `more` is as for planFrom.
Plan planWith(const QString& peaks, const QString& more = {});

/// A planner for a recipe with settings such as `model=7B batch=4`. With no cluster, for the worksheet.
std::unique_ptr<Planner> plannerFor(const QString& clusterId, const QString& workload, const QString& settings = {});

Sizing sizeOn(const QString& clusterId, const Plan& plan);
/// Empty unless the plan is ready.
QString scriptOn(const QString& clusterId, const Plan& plan);

/// The options of a script's directives: `--mem=48G`.
QStringList directivesOf(const QString& script);

QStringList codesOf(const Diagnostics& diagnostics, std::optional<Severity> severity = {});
/// An empty diagnostic if there is none with this code.
Diagnostic diagnosticOf(const Sizing& sizing, const QString& code);

} // namespace jobfit::testing
