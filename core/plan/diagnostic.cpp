#include "core/plan/diagnostic.h"

#include "core/base/translation.h"

#include <algorithm>

namespace jobfit {

bool hasError(const Diagnostics& diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& found) { return found.severity == Severity::Error; });
}

void sortBySeverity(Diagnostics& diagnostics) {
    std::ranges::stable_sort(diagnostics, {}, &Diagnostic::severity);
}

QString severityTitle(Severity severity) {
    switch (severity) {
    case Severity::Error: return Tr::tr("Error");
    case Severity::Warning: return Tr::tr("Warning");
    case Severity::Note: break;
    }
    return Tr::tr("Note");
}

} // namespace jobfit
