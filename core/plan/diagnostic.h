#pragma once

#include "core/plan/fix.h"

namespace jobfit {

/// An error means that no script is written. A warning means that the job may waste time or die.
enum class Severity { Error, Warning, Note };
constexpr auto idsOf(Severity) {
    return std::array{"error", "warning", "note"};
}

/// The part of a plan where a problem is put right.
enum class Field { Cluster, Workload, Peaks, Headroom, Hardware, Storage, Job, Script };
constexpr auto idsOf(Field) {
    return std::array{"cluster", "workload", "peaks", "headroom", "hardware", "storage", "job", "script"};
}

struct Diagnostic {
    Severity severity = Severity::Note;
    /// Stable and untranslated, for programs to match on.
    QString code;
    Field field = Field::Script;
    QString message;
    QString remedy{};
    QList<Fix> fixes{};
    std::optional<Resource> resource{};
    /// In a script, from 1.
    std::optional<int> line{};
};

using Diagnostics = QList<Diagnostic>;

bool hasError(const Diagnostics& diagnostics);

/// The most severe first, and otherwise as they were.
void sortBySeverity(Diagnostics& diagnostics);

/// `Error`, `Warning` or `Note`, translated.
QString severityTitle(Severity severity);

} // namespace jobfit
