#pragma once

#include "core/base/quantity_parser.h"
#include "core/base/toml_reader.h"
#include "core/base/toml_writer.h"
#include "core/base/translation.h"
#include "core/cluster/gpu_model.h"
#include "core/cluster/limits.h"

// The kinds of value in a profile, and its sections that stand in several places. `File` is a TomlReader or a
// TomlWriter.
namespace jobfit::profile {

template <class File>
inline constexpr bool isRead = std::is_same_v<File, TomlReader>;

template <class File>
void flag(File& file, const char* key, bool& isSet) {
    file.fieldUnless(false, key, isSet);
}

/// A name that goes into a directive or a shell line as one word.
template <class File>
void word(File& file, const char* key, QString& name) {
    file.field(key, name);
    if (std::ranges::any_of(name, [](QChar next) { return next.isSpace() || !next.isPrint(); }))
        file.fail(key, Tr::tr("Slurm's names have no spaces."));
}

template <class File, class Amount>
void aboveZero(File& file, const char* key, std::optional<Amount>& amount) {
    file.field(key, amount);
    if (amount == Amount())
        file.fail(key, Tr::tr("Must be more than zero. Leave the key out if it is unknown."));
}

template <class File>
void counts(File& file, const char* key, QMap<QString, int>& values) {
    QMap<QString, QString> texts;
    for (auto value = values.cbegin(); value != values.cend(); ++value)
        texts[value.key()] = QString::number(value.value());
    file.field(key, texts);
    for (auto text = texts.cbegin(); text != texts.cend(); ++text) {
        if (const Result<int> count = parseCount(text.value(), 0, 1'000'000))
            values[text.key()] = *count;
        else
            file.fail(key, count.error().message);
    }
}

template <class File, class Value>
void limit(File& file, const char* key, std::optional<Value>& most) {
    if constexpr (std::is_same_v<Value, int>) {
        const std::string_view name = key;
        const bool mayBeZero = name == "gpus" || name == "gpus_per_node" || name == "array_index";
        file.field(key, most, Range{mayBeZero ? 0 : 1, 10'000'000});
    } else if constexpr (std::is_same_v<Value, Bytes>) {
        aboveZero(file, key, most);
    } else if (isInHours(key)) {
        constexpr double mostHours = 1e9;
        std::optional<double> hours = most ? std::optional(*most / hour) : std::nullopt;
        file.field(key, hours);
        if (hours)
            most = minute * std::max<qint64>(1, std::llround(std::min(*hours, mostHours) * 60));
    } else {
        isMinimum(key) ? file.field(key, most) : aboveZero(file, key, most);
    }
}

template <class File>
void limits(File& owner, Limits& all) {
    owner.table("limits", [&](File& file) {
        forEachLimit([&](const char* key, auto& most) { limit(file, key, most); }, all);
        counts(file, "gpus_of_type", all.gpusOfType);
    });
}

/// The `[[gpu]]` sections of the catalogue or a profile.
template <class File>
void cards(File& owner, QList<GpuModel>& all) {
    owner.tables("gpu", all, [](File& file, GpuModel& card) {
        file.required("id", card.id);
        file.required("name", card.name);
        file.field("names", card.names);
        file.field("vendor", card.vendor);
        aboveZero(file, "memory", card.memory);
        file.field("compute_capability", card.computeCapability);
        file.field("bandwidth", card.bandwidthGbPerSecond);
        file.field("fp16_tflops", card.fp16Tflops);
        file.field("tensor_cores", card.tensorCores);
        flag(file, "bf16", card.bf16);
        flag(file, "fp8", card.fp8);
        flag(file, "flash_attention", card.flashAttention);
        flag(file, "efficient", card.efficient);
        flag(file, "unified_memory", card.unifiedMemory);
        flag(file, "slice", card.slice);
        flag(file, "unknown", card.isUnknown);
    });
}

} // namespace jobfit::profile
