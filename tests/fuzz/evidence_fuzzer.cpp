#include "core/evidence/combining.h"
#include "core/evidence/description.h"
#include "core/evidence/reading.h"
#include "core/plan/plan_file.h"

#include <QBuffer>

using namespace jobfit;

/// Every input goes to every reader. What they find must be fit to show, and to save in a plan.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t length) {
    QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(length));
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    Plan plan;
    plan.evidence = readEvidence(buffer, "input").value_or(QList<Usage>());
    if (plan.evidence.isEmpty())
        return 0;
    if (usageInWords(combined(plan.evidence)).isEmpty() || parsePlan(planText(plan), {}).value_or(Plan()) != plan)
        std::abort();
    return 0;
}
