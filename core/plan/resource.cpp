#include "core/plan/resource.h"

#include "core/base/quantity_parser.h"
#include "core/base/quantity_text.h"
#include "core/base/translation.h"

namespace jobfit {
namespace {

template <class Amount>
Result<void> assign(std::optional<Amount>& target, const Result<Amount>& parsed, Amount least, bool mayBeZero) {
    if (!parsed)
        return failure(parsed.error());
    if (*parsed < least && !(mayBeZero && parsed->isZero()))
        return failure(Tr::tr("No program runs in so little. Leave it out if you do not know."));
    target = *parsed;
    return {};
}

} // namespace

QString resourceTitle(Resource resource) {
    switch (resource) {
    case Resource::Cpu: return Tr::tr("Cores");
    case Resource::Storage: return Tr::tr("Storage");
    case Resource::Time: return Tr::tr("Time");
    default: return resourceNoun(resource).left(1).toUpper() + resourceNoun(resource).mid(1);
    }
}

QString resourceNoun(Resource resource) {
    switch (resource) {
    case Resource::Cpu: return Tr::tr("cores");
    case Resource::Vram: return Tr::tr("GPU memory");
    case Resource::Ram: return Tr::tr("RAM");
    case Resource::Storage: return Tr::tr("storage");
    case Resource::Time: break;
    }
    return Tr::tr("time");
}

Result<void> setPeak(Amounts& peaks, Resource resource, const QString& text, BareNumber bare) {
    if (text.trimmed().isEmpty()) {
        visitResource(resource, [](auto& peak) { peak.reset(); }, peaks);
        return {};
    }
    const bool takesUnit = bare == BareNumber::TakesUsualUnit;
    const auto size = [&] { return parseSize(text, takesUnit ? std::optional(gibibyte) : std::nullopt); };
    switch (resource) {
    case Resource::Cpu: return assign(peaks.cores, parseCores(text), Cores(1), false);
    case Resource::Vram: return assign(peaks.vram, size(), mebibyte, true);
    case Resource::Ram: return assign(peaks.ram, size(), mebibyte, false);
    case Resource::Storage: return assign(peaks.storage, size(), Bytes(), true);
    case Resource::Time: break;
    }
    return assign(peaks.time, parseDuration(text, takesUnit ? std::optional(hour) : std::nullopt), second, false);
}

QString peakText(const Amounts& peaks, Resource resource) {
    return visitResource(resource, [](const auto& peak) { return peak ? exactText(*peak) : QString(); }, peaks);
}

} // namespace jobfit
