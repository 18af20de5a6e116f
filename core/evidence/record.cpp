#include "core/evidence/record.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace jobfit::record {
namespace {

template <class Unit>
void put(QJsonObject& object, const char* key, std::optional<Quantity<Unit>> amount) {
    if (amount)
        object[QLatin1String(key)] = amount->count();
}

template <class Amount>
std::optional<Amount> amountAt(const QJsonObject& object, const char* key) {
    constexpr qint64 most = qint64{1} << 55;
    const qint64 count = object[QLatin1String(key)].toInteger(-1);
    return count >= 0 && count < most ? std::optional(Amount(count)) : std::nullopt;
}

std::optional<int> countAt(const QJsonObject& object, const char* key) {
    const int count = object[QLatin1String(key)].toInt();
    return count > 0 ? std::optional(count) : std::nullopt;
}

constexpr std::array headerCounts{std::pair{"allocated_cores", &Header::allocatedCores},
                                  std::pair{"nodes", &Header::nodes}, std::pair{"tasks", &Header::tasks},
                                  std::pair{"tasks_here", &Header::tasksHere}};

QByteArray lineOf(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

QByteArray lineOf(const Header& header) {
    QJsonArray folders;
    for (const Folder& folder : header.folders)
        folders << QJsonObject{{"path", folder.path}, {"medium", idOf(folder.medium)}};
    QJsonObject line{{formatKey, format},
                     {"program", header.program},
                     {"folders", folders},
                     {"has_gpu", header.hasGpu},
                     {"enforces_summed_ram", header.enforcesSummedRam}};
    for (const auto& [key, member] : headerCounts) {
        if (const std::optional<int> count = header.*member)
            line[QLatin1String(key)] = *count;
    }
    return lineOf(line);
}

Header headerIn(const QJsonObject& line) {
    Header header;
    header.program = line["program"].toString();
    for (const auto& entry : line["folders"].toArray()) {
        const QJsonObject folder = entry.toObject();
        header.folders.append(
            {folder["path"].toString(), enumFromId<Medium>(folder["medium"].toString()).value_or(Medium::Unknown)});
    }
    header.hasGpu = line["has_gpu"].toBool();
    header.enforcesSummedRam = line["enforces_summed_ram"].toBool();
    for (const auto& [key, member] : headerCounts)
        header.*member = countAt(line, key);
    return header;
}

QByteArray lineOf(const Sample& sample) {
    QJsonObject line{{"at_ms", sample.elapsed.count()},
                     {"cpu_ms", sample.cpuTime.count()},
                     {"ram", sample.ram.count()},
                     {"summed_ram", sample.summedRam.count()}};
    put(line, "microcores", sample.cores);
    put(line, "storage", sample.storage);
    QJsonArray gpus;
    for (auto gpu = sample.gpus.begin(); gpu != sample.gpus.end(); ++gpu) {
        QJsonObject entry{{"index", gpu.key()}};
        put(entry, "memory", gpu->memory);
        put(entry, "capacity", gpu->capacity);
        put(entry, "busy_percent", gpu->busy);
        gpus << entry;
    }
    if (!gpus.isEmpty())
        line["gpus"] = gpus;
    if (sample.isElsewhere)
        line["elsewhere"] = true;
    return lineOf(line);
}

std::optional<Sample> sampleIn(const QJsonObject& line) {
    const auto elapsed = amountAt<Duration>(line, "at_ms");
    const auto cpuTime = amountAt<Duration>(line, "cpu_ms");
    const auto ram = amountAt<Bytes>(line, "ram");
    if (!elapsed || !cpuTime || !ram)
        return std::nullopt;
    Sample sample{*elapsed,
                  *cpuTime,
                  amountAt<Cores>(line, "microcores"),
                  *ram,
                  amountAt<Bytes>(line, "summed_ram").value_or(*ram),
                  amountAt<Bytes>(line, "storage"),
                  {},
                  line["elsewhere"].toBool()};
    for (const auto& entry : line["gpus"].toArray()) {
        const QJsonObject gpu = entry.toObject();
        sample.gpus[gpu["index"].toInt()] = {amountAt<Bytes>(gpu, "memory"), amountAt<Bytes>(gpu, "capacity"),
                                             amountAt<Percent>(gpu, "busy_percent")};
    }
    return sample;
}

QByteArray lineOf(Ending ending) {
    return lineOf(QJsonObject{{"end", idOf(ending)}});
}

std::optional<Ending> endingIn(const QJsonObject& line) {
    return enumFromId<Ending>(line["end"].toString());
}

void absorb(Sample& sample, Duration start, const Sample& next) {
    const Duration span = next.elapsed - start;
    const double weight = span > Duration() ? std::clamp((next.elapsed - sample.elapsed) / span, 0.0, 1.0) : 1;
    for (auto gpu = next.gpus.begin(); gpu != next.gpus.end(); ++gpu) {
        GpuSample& kept = sample.gpus[gpu.key()];
        kept.memory = std::max(kept.memory, gpu->memory);
        kept.capacity = std::max(kept.capacity, gpu->capacity);
        if (gpu->busy) {
            const auto before = static_cast<double>(kept.busy.value_or(*gpu->busy).count());
            kept.busy = Percent(std::llround(std::lerp(before, static_cast<double>(gpu->busy->count()), weight)));
        }
    }
    sample.elapsed = std::max(sample.elapsed, next.elapsed);
    sample.cpuTime = std::max(sample.cpuTime, next.cpuTime);
    sample.cores = std::max(sample.cores, next.cores);
    sample.ram = std::max(sample.ram, next.ram);
    sample.summedRam = std::max(sample.summedRam, next.summedRam);
    sample.storage = std::max(sample.storage, next.storage);
    sample.isElsewhere = sample.isElsewhere || next.isElsewhere;
}

QList<Sample> thinned(const QList<Sample>& samples, int count) {
    const Duration whole = samples.isEmpty() ? Duration() : std::ranges::max(samples, {}, &Sample::elapsed).elapsed;
    const Duration span = whole / count + millisecond;
    QList<Sample> kept;
    for (const Sample& sample : samples) {
        if (kept.isEmpty() || sample.elapsed.roundedDown(span) > kept.last().elapsed)
            kept << sample;
        else
            absorb(kept.last(), kept.size() > 1 ? kept.at(kept.size() - 2).elapsed : Duration(), sample);
    }
    return kept;
}

} // namespace jobfit::record
