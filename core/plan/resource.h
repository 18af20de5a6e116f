#pragma once

#include "core/base/enum_ids.h"
#include "core/base/error.h"
#include "core/base/quantity.h"

namespace jobfit {

enum class Resource { Cpu, Vram, Ram, Storage, Time };
constexpr auto idsOf(Resource) {
    return std::array{"cores", "vram", "ram", "storage", "time"};
}
inline constexpr std::array allResources{Resource::Cpu, Resource::Vram, Resource::Ram, Resource::Storage,
                                         Resource::Time};

/// One `Holder` for each of the five resources, each in its own kind of quantity.
template <template <class> class Holder>
struct PerResource {
    Holder<Cores> cores{};
    Holder<Bytes> vram{};
    Holder<Bytes> ram{};
    Holder<Bytes> storage{};
    Holder<Duration> time{};

    bool operator==(const PerResource&) const = default;
};

using Amounts = PerResource<std::optional>;

/// Calls `visit` with the member that each of `sets` has for `resource`.
template <class Visit, class... Sets>
decltype(auto) visitResource(Resource resource, Visit visit, Sets&... sets) {
    switch (resource) {
    case Resource::Cpu: return visit(sets.cores...);
    case Resource::Vram: return visit(sets.vram...);
    case Resource::Ram: return visit(sets.ram...);
    case Resource::Storage: return visit(sets.storage...);
    case Resource::Time: break;
    }
    return visit(sets.time...);
}

/// Calls `visit(resource, members...)` for all five.
template <class Visit, class... Sets>
void forEachResource(Visit visit, Sets&... sets) {
    for (const Resource resource : allResources)
        visitResource(resource, [&](auto&... members) { visit(resource, members...); }, sets...);
}

/// A value of one type for each resource.
template <class Value>
class ByResource {
public:
    Value& operator[](Resource resource) { return m_values.at(std::to_underlying(resource)); }
    const Value& operator[](Resource resource) const { return m_values.at(std::to_underlying(resource)); }
    bool operator==(const ByResource&) const = default;

private:
    std::array<Value, allResources.size()> m_values{};
};

/// As a heading: `GPU memory`, `Time`.
QString resourceTitle(Resource resource);
/// Within a sentence: `GPU memory`, `time`.
QString resourceNoun(Resource resource);

enum class BareNumber { Refused, TakesUsualUnit };

/// Sets one peak from typed text, or clears it if the text is blank. On an error `peaks` stays as it was.
/// The usual units are GB and hours.
Result<void> setPeak(Amounts& peaks, Resource resource, const QString& text, BareNumber bare);

/// The text that `setPeak` turns back into this peak; empty if it is unknown.
QString peakText(const Amounts& peaks, Resource resource);

} // namespace jobfit
