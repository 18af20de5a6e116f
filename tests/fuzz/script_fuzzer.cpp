#include "core/cluster/profile.h"
#include "core/script/check.h"
#include "core/script/text_diff.h"

using namespace jobfit;

/// Any text can be checked, each fix applies, and fixing twice changes nothing.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t length) {
    static const Cluster cluster = installedCluster("pace-ice").value();
    const CheckContext context{&cluster};
    const QString script = QString::fromUtf8(reinterpret_cast<const char*>(data), static_cast<qsizetype>(length));
    for (const Diagnostic& found : checkScript(script, context)) {
        for (const Fix& fix : found.fixes)
            unifiedDiff(script, withEdits(script, fix.edits));
    }
    const QString fixed = withCertainFixes(script, context);
    if (withCertainFixes(fixed, context) != fixed)
        std::abort();
    return 0;
}
