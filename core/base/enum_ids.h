#pragma once

#include <QStringList>

#include <array>
#include <optional>

// An enum that is saved or typed declares `constexpr auto idsOf(Enum)`: its ids, in the order of its values.

namespace jobfit {

template <class Enum>
QString idOf(Enum value) {
    return QString::fromLatin1(idsOf(Enum{}).at(static_cast<std::size_t>(value)));
}

template <class Enum>
QStringList allIds() {
    const auto ids = idsOf(Enum{});
    return {ids.begin(), ids.end()};
}

template <class Enum>
std::optional<Enum> enumFromId(const QString& id) {
    const auto ids = idsOf(Enum{});
    for (std::size_t index = 0; index < ids.size(); ++index) {
        if (id.compare(QLatin1String(ids.at(index)), Qt::CaseInsensitive) == 0)
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

} // namespace jobfit
