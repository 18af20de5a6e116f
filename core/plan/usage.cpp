#include "core/plan/usage.h"

namespace jobfit {
namespace {

/// In the order of Doubt's bits.
constexpr std::array doubtNames{
    "cpu-average", "cpu-capped",  "short-run",   "forks-counted",  "one-process",  "one-task",   "whole-gpu",
    "snapshot",    "gpus-summed", "gpu-shared",  "folders-unread", "rows-skipped", "serial",     "gpu-idle",
    "gpu-starved", "gpu-unseen",  "growth-only", "elsewhere",      "cut-short",    "summed-ram", "nodes-summed"};

Doubt doubtAt(std::size_t bit) {
    return static_cast<Doubt>(1U << bit);
}

} // namespace

QStringList doubtIds(Doubts doubts) {
    QStringList ids;
    for (std::size_t bit = 0; bit < doubtNames.size(); ++bit) {
        if (doubts.testFlag(doubtAt(bit)))
            ids << doubtNames.at(bit);
    }
    return ids;
}

std::optional<Doubt> doubtFromId(const QString& id) {
    const auto* found = std::ranges::find_if(doubtNames, [&](const char* name) { return id == QLatin1String(name); });
    return found == doubtNames.end() ? std::nullopt : std::optional(doubtAt(found - doubtNames.begin()));
}

bool Usage::hasFigures() const {
    return gpus || figures.cores.value || figures.vram.value || figures.ram.value || figures.storage.value ||
           figures.time.value;
}

} // namespace jobfit
