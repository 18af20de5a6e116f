#include "core/plan/plan.h"

#include <QRegularExpression>

namespace jobfit {

std::optional<Bytes> StorageItems::total() const {
    if (!inputs && !caches && !temporary && !outputs && !checkpoint)
        return std::nullopt;
    return inputs.value_or(Bytes()) + caches.value_or(Bytes()) + temporary.value_or(Bytes()) + lasting();
}

QString JobDetails::withoutPlainSrun() const {
    static const QRegularExpression plain(R"(^\s*srun\h+([^-\s][^\n;&|<>`#]*)\s*$)");
    const QRegularExpressionMatch match = plain.match(command);
    return match.hasMatch() ? match.captured(1) : command;
}

QString withTilde(const QString& path) {
    const QString trimmed = path.trimmed();
    const QString first = trimmed.section('/', 0, 0);
    return first == "$HOME" || first == "${HOME}" ? '~' + trimmed.mid(first.size()) : trimmed;
}

Bytes StorageItems::lasting() const {
    return outputs.value_or(Bytes()) + checkpoint.value_or(Bytes()) * checkpointsKept.value_or(1);
}

StorageItems StorageItems::completedBy(const StorageItems& guesses) const {
    StorageItems items = guesses;
    for (const auto& [id, item] : storageItemIds) {
        if (this->*item)
            items.*item = this->*item;
    }
    if (checkpointsKept)
        items.checkpointsKept = checkpointsKept;
    return items;
}

} // namespace jobfit
